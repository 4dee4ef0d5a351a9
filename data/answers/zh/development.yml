- id: build-essential
  questions:
    - 怎么安装gcc
    - 搭建C++编译环境
    - "make: command not found"
    - 找不到g++命令
    - 编译工具链怎么装
  answer: >-
    运行 `sudo apt install build-essential`，其中包含 `gcc`、`g++`、`make` 和标准头文件。用 `gcc --version` 检查。

- id: compile-c
  questions:
    - 怎么编译C程序
    - gcc用法
    - cpp文件怎么运行
    - 写好的hello.c怎么跑起来
    - 用g++编译代码
  answer: >-
    运行 `gcc -Wall hello.c -o hello`，再运行 `./hello`。C++ 用 `g++ -Wall hello.cpp -o hello`。

- id: shared-library
  questions:
    - 缺少so文件
    - error while loading shared libraries
    - 找不到动态库
    - cannot open shared object file
    - 无法打开共享对象文件
  answer: >-
    对可信的程序运行 `ldd ./program` 查看缺什么，再用 `apt-file search libname.so` 找到对应的软件包（先安装 `apt-file` 并运行 `sudo apt-file update`）。如果库是手动装的，运行 `sudo ldconfig`。

- id: python-install
  questions:
    - 怎么安装Python
    - "python: command not found"
    - 查看python版本
    - 让python指向python3
    - 系统自带Python吗
  answer: >-
    系统已自带 Python 3，命令是 `python3`，可用 `python3 --version` 检查。想直接用 `python`，运行 `sudo apt install python-is-python3`。

- id: pip-install
  questions:
    - 怎么安装pip
    - 找不到pip命令
    - No module named pip
    - pip3没有怎么办
    - Python的包管理器怎么装
  answer: >-
    运行 `sudo apt install python3-pip python3-venv`。请用 `python3 -m venv .venv` 建好虚拟环境再装库，不要用 `sudo pip`。

- id: python-venv
  questions:
    - 怎么创建Python虚拟环境
    - venv用法
    - python3怎么建venv
    - 怎么激活虚拟环境
    - 每个项目的python依赖想分开
  answer: >-
    运行 `sudo apt install python3-venv`，再运行 `python3 -m venv .venv` 和 `source .venv/bin/activate`。之后 `pip install -r requirements.txt` 只影响这个项目；用 `deactivate` 退出。

- id: pip-externally-managed
  questions:
    - 24.04上pip装不了包
    - "error: externally-managed-environment"
    - pip提示环境由外部管理
    - 要不要加--break-system-packages
    - pip install被系统拒绝
  answer: >-
    请用虚拟环境：`python3 -m venv .venv && source .venv/bin/activate`，再运行 pip。命令行工具用 `pipx install NAME` 安装。Ubuntu 24.04 禁止全局 pip 安装，以免弄坏系统工具。

- id: python-module
  questions:
    - python找不到模块
    - "ModuleNotFoundError: No module named"
    - pip装了还是import失败
    - 怎么装numpy这类第三方库
    - 跑py脚本提示缺包
  answer: >-
    激活虚拟环境后运行 `python3 -m pip install NAME`，这样才会装到运行脚本的那个 Python 里。很多库也能用 apt 装，如 `sudo apt install python3-requests`。

- id: java-install
  questions:
    - 怎么安装Java
    - 装jdk
    - "java: command not found"
    - 需要openjdk 17
    - 搭建Java开发环境
  answer: >-
    运行 `sudo apt install default-jdk`；只运行程序的话装 `default-jre` 即可。指定版本用 `openjdk-17-jdk` 这样的包名。用 `java -version` 检查。

- id: node-install
  questions:
    - 怎么安装Node.js
    - 装npm
    - node版本太低
    - "npm: command not found"
    - 前端开发环境怎么搭
  answer: >-
    运行 `sudo apt install nodejs npm`，22.04 上是 Node 12，24.04 上是 18。需要更新的版本就改用 `sudo snap install node --classic --channel=24`，或用 nvm 等版本管理器。

- id: git-install
  questions:
    - 怎么安装git
    - 配置git用户名和邮箱
    - "git: command not found"
    - Please tell me who you are
    - 第一次用git要设置什么
  answer: >-
    运行 `sudo apt install git`，再运行 `git config --global user.name 'Your Name'` 和 `git config --global user.email you@example.com`。

- id: git-clone
  questions:
    - 怎么克隆仓库
    - git clone用法
    - 把GitHub上的项目下载下来
    - 拉取最新代码
    - gitee的代码怎么弄到本地
  answer: >-
    运行 `git clone URL`，会生成项目文件夹。以后在里面运行 `git pull` 获取更新。

- id: vscode-install
  questions:
    - 怎么安装VS Code
    - 装vscode
    - 写代码用什么编辑器
    - Visual Studio Code有Linux版吗
    - "code: command not found"
  answer: >-
    运行 `sudo snap install code --classic`，或安装 code.visualstudio.com 上的 `.deb` 包。`code .` 会打开当前文件夹。

- id: conda-install
  questions:
    - 怎么安装conda
    - 装Anaconda
    - miniconda安装步骤
    - "conda: command not found"
    - 想用conda管理Python环境
  answer: >-
    从 conda-forge.org 下载 Miniforge 的 Linux 安装脚本，不加 sudo 运行，如 `bash Miniforge3-Linux-x86_64.sh`，并让它配置你的 shell。然后新开一个终端。

- id: python-venv-leave
  questions:
    - 怎么退出虚拟环境
    - 退出venv
    - deactivate用法
    - 提示符前面的(.venv)怎么去掉
    - 离开python虚拟环境
  answer: >-
    输入 `deactivate`，或直接关闭终端。环境本身不受影响，在项目目录运行 `source .venv/bin/activate` 可再次进入。

- id: python-ensurepip
  questions:
    - 创建虚拟环境失败
    - ensurepip is not available
    - python3 -m venv报错
    - 提示需要安装python3-venv
    - 没有ensurepip模块
  answer: >-
    运行 `sudo apt install python3-venv`，再重新运行 `python3 -m venv .venv`。自己加装的 Python 版本要装对应的包，如 `python3.13-venv`。

- id: conda-leave
  questions:
    - 怎么退出conda环境
    - 终端前面的(base)怎么去掉
    - 禁止conda自动激活
    - conda deactivate用法
    - 不想一开终端就进base
  answer: >-
    运行 `conda deactivate`。不想每个新终端都进入 `base`，就运行 `conda config --set auto_activate_base false`。

- id: git-identity
  questions:
    - git怎么设置用户名和邮箱
    - git提交时提示Please tell me who you are
    - git提示作者身份未知
    - 配置git的user.name
    - 修改git提交邮箱
  answer: >-
    运行 `git config --global user.name 'Your Name'` 和 `git config --global user.email you@example.com`（换成你自己的），然后重新提交。去掉 `--global` 则只对当前仓库生效。

- id: compile-source
  questions:
    - 怎么从源码编译安装软件
    - 下载的源码包怎么装
    - configure、make、make install是什么步骤
    - 软件只提供源代码怎么办
    - 手动编译安装的流程
  answer: >-
    安装 `build-essential`，解压源码并阅读其中的 README；通常的步骤是 `./configure`、`make` 和 `sudo make install`。有现成的软件包就优先用，因为 apt 不会更新这样安装的程序。

- id: compile-header
  questions:
    - "fatal error: openssl/ssl.h: 没有那个文件或目录"
    - 编译时找不到头文件
    - 缺少.h文件该装哪个包
    - 怎么查头文件属于哪个软件包
    - include的库报错说不存在
  answer: >-
    安装该库的 `-dev` 软件包，例如 `openssl/ssl.h` 对应 `libssl-dev`。要找到正确的包，先安装 `apt-file`，再运行 `sudo apt-file update` 和 `apt-file search name.h`。

- id: compile-no-makefile
  questions:
    - "make: *** 没有指明目标并且找不到 makefile。 停止。"
    - No targets specified and no makefile found
    - 源码目录里没有Makefile
    - 一执行make就说找不到makefile
    - Makefile要怎么生成
  answer: >-
    在源码目录运行 `ls` 并阅读 README。有 `configure` 就要先成功运行 `./configure`，只有 `configure.ac` 需要 `autoreconf -i`，有 `CMakeLists.txt` 需要 `cmake`，有 `meson.build` 需要 `meson`。

- id: cmake
  questions:
    - 怎么编译CMake项目
    - 安装cmake
    - 只有CMakeLists.txt怎么构建
    - cmake基本用法
    - 找不到命令cmake
  answer: >-
    安装 `cmake` 和 `build-essential`，然后运行 `cmake -S . -B build` 和 `cmake --build build`。

- id: linker-error
  questions:
    - 编译报未定义的引用
    - undefined reference to
    - "/usr/bin/ld: 找不到 -l开头的库"
    - "collect2: error: ld returned 1 exit status"
    - gcc怎么链接库
  answer: >-
    把库写在源文件之后，如 `gcc main.c -o main -lm`。如果 `ld` 找不到它，就安装它的 `-dev` 软件包。

- id: libssl-old
  questions:
    - 22.04缺少libssl1.1
    - "libssl.so.1.1: cannot open shared object file"
    - 老程序要OpenSSL 1.1怎么办
    - 找不到libcrypto.so.1.1
    - 能把libssl.so.3软链成1.1吗
  answer: >-
    Ubuntu 22.04 和 24.04 用的是 OpenSSL 3，而那个程序是针对 1.1 编译的。请获取适合你系统版本的程序，或在 `ubuntu:20.04` 容器里运行。不要把 OpenSSL 3 的库软链接成旧文件名，两者不兼容。

- id: libgl-missing
  questions:
    - import cv2报缺少libGL
    - "ImportError: libGL.so.1: cannot open shared object file"
    - 容器里opencv导入失败
    - libGL.so.1在哪个包里
    - 没有图形界面的服务器用不了OpenCV
  answer: >-
    运行 `sudo apt install libgl1`。在服务器或容器里用 OpenCV 时，可以用 pip 包 `opencv-python-headless` 代替 `opencv-python`，前者不需要图形库。

- id: glibc-version
  questions:
    - 程序提示glibc版本太低
    - version GLIBC_2.38 not found
    - 能不能升级glibc
    - 怎么查看glibc版本
    - 别的机器编译的程序拿来报GLIBC错误
  answer: >-
    这个程序是为更新的系统版本编译的；`ldd --version` 可查看你的 glibc。请获取适合你系统的版本、自己编译，或使用容器。不要手动替换 glibc，那可能弄坏整个系统。

- id: segfault
  questions:
    - 段错误 (核心已转储)
    - Segmentation fault (core dumped)
    - 程序一运行就段错误
    - 怎么定位段错误在哪一行
    - 段错误是什么原因
  answer: >-
    程序访问了无效的内存。如果是你自己写的，用 `-g` 编译，运行 `gdb ./program`，输入 `run`，再输入 `bt`。否则请更新或重装它，并用全新的配置试试。

- id: alternatives
  questions:
    - 怎么切换Java版本
    - 装了多个jdk怎么选默认的
    - update-alternatives用法
    - 从jdk17切回jdk8
    - 装了新JDK但java -version还是旧的
  answer: >-
    运行 `sudo update-alternatives --config java` 并选择编号；对 `javac` 也做一遍。用 `java -version` 检查。

- id: python-run
  questions:
    - 怎么运行Python脚本
    - py文件怎么执行
    - 终端里跑python程序
    - 想用./直接运行py
    - 写好的python代码怎么启动
  answer: >-
    运行 `python3 script.py`。想用 `./script.py` 启动，就把第一行写成 `#!/usr/bin/env python3`，并运行 `chmod +x script.py`。

- id: pip-requirements
  questions:
    - requirements.txt怎么安装
    - 导出Python项目的依赖
    - 生成requirements文件
    - 一次装好项目要的所有python包
    - pip freeze用法
  answer: >-
    激活虚拟环境后运行 `pip install -r requirements.txt`；`pip freeze > requirements.txt` 会把已安装的包及其版本写入该文件，覆盖原有内容。

- id: pip-upgrade
  questions:
    - 怎么升级pip
    - 更新某个Python包
    - pip安装指定版本
    - A new release of pip is available
    - 想把numpy降到某个版本
  answer: >-
    在虚拟环境里运行 `python3 -m pip install --upgrade NAME`，升级 pip 本身就把名称写成 `pip`。`pip install NAME==1.2.3` 可指定版本。系统自带的 pip 交给 apt 管理。

- id: pip-no-version
  questions:
    - pip说找不到匹配的版本
    - Could not find a version that satisfies the requirement
    - No matching distribution found
    - 依赖里指定的版本pip装不上
    - "pip报错from versions: none"
  answer: >-
    在 pypi.org 上核对包名，并确认该版本支持你的 Python（用 `python3 --version` 查看）；锁定的旧版本常常不支持。试试去掉 `==` 版本限定，或换一个 Python。如果前面先出现连接警告，就是网络或代理的问题。

- id: python-uv
  questions:
    - 怎么安装uv
    - uv怎么用
    - 用uv创建虚拟环境
    - 找不到命令uv
    - 想用uv代替pip
  answer: >-
    安装 `pipx`，运行 `pipx install uv` 和 `pipx ensurepath`，再新开一个终端。之后 `uv venv --python 3.13` 可创建环境，必要时会下载对应的 Python，`uv pip install NAME` 可添加包。

- id: jupyter-install
  questions:
    - 怎么安装Jupyter
    - 启动JupyterLab
    - 想用notebook写python
    - ipynb文件用什么打开
    - jupyter：未找到命令
  answer: >-
    在已激活的虚拟环境里运行 `pip install jupyterlab`，再运行 `jupyter lab`，它会在浏览器里打开。在终端按 Ctrl+C 停止。

- id: pytorch-install
  questions:
    - 怎么安装PyTorch
    - pip装torch
    - torch.cuda.is_available()返回False
    - 装CPU版的pytorch
    - torch检测不到显卡
  answer: >-
    在虚拟环境里运行 `pip install torch`，在 x86-64 上它自带 CUDA 库。如果它找不到 NVIDIA 显卡，检查 `nvidia-smi` 是否正常；pytorch.org 列出了适用于旧驱动、AMD 显卡和纯 CPU 的版本。

- id: ollama-install
  questions:
    - 怎么安装Ollama
    - 想在本地跑大模型
    - ollama怎么下载和运行模型
    - Ubuntu本地部署大语言模型
    - ollama的对话怎么退出
  answer: >-
    按 ollama.com 上的 Linux 说明操作，或运行 `sudo snap install ollama` 安装社区版本。之后运行 `ollama run llama3.2`（模型名只是示例），就会下载该模型并开始对话，输入 `/bye` 退出。模型会占用数 GB 的磁盘和内存。

- id: python-other-version
  questions:
    - 怎么安装其他版本的Python
    - 系统是3.10想用3.13
    - 多个Python版本共存
    - 能不能升级系统自带的python
    - deadsnakes源怎么用
  answer: >-
    用 `sudo add-apt-repository ppa:deadsnakes/ppa` 添加这个第三方 PPA，安装所需版本，如 `python3.13-venv`，再运行 `python3.13 -m venv .venv`。绝不要删除或替换系统的 `python3`，Ubuntu 依赖它。

- id: python-dev
  questions:
    - "fatal error: Python.h: 没有那个文件或目录"
    - pip编译时找不到Python.h
    - 安装Python开发头文件
    - python3-dev怎么装
    - 构建python的C扩展时缺头文件
  answer: >-
    运行 `sudo apt install python3-dev build-essential` 后再试。如果还缺别的头文件，也装上那个库的 `-dev` 软件包。

- id: java-home
  questions:
    - 怎么配置JAVA_HOME
    - 设置Java环境变量
    - JAVA_HOME is not set
    - apt装的jdk在哪个目录
    - maven说JAVA_HOME没有正确定义
  answer: >-
    装好 `default-jdk` 后，把 `export JAVA_HOME=/usr/lib/jvm/default-java` 加到 `~/.bashrc` 里，再新开一个终端。想用别的版本，可用 `ls /usr/lib/jvm` 查看已安装的版本。

- id: java-jar
  questions:
    - jar包怎么运行
    - 双击jar没反应
    - 在服务器上启动jar
    - UnsupportedClassVersionError
    - java -jar用法
  answer: >-
    安装 `default-jre` 后运行 `java -jar app.jar`。出现 UnsupportedClassVersionError 表示它需要更高版本的 Java，如 `openjdk-21-jre`。

- id: nvm-install
  questions:
    - 怎么安装nvm
    - 想管理多个Node版本
    - apt里找不到nvm
    - 用nvm装node的LTS版
    - node版本管理工具怎么装
  answer: >-
    按 github.com/nvm-sh/nvm 的说明下载 `install.sh`，读一遍，然后不加 sudo 运行 `bash install.sh`。新开一个终端，再运行 `nvm install --lts`。apt 里没有 nvm。

- id: yarn-install
  questions:
    - 怎么安装yarn
    - 装pnpm
    - pnpm：未找到命令
    - yarn提示让我装cmdtest
    - yarn报错There are no scenarios
  answer: >-
    装好 Node 后运行 `npm install -g yarn` 或 `npm install -g pnpm`；如果 Node 来自 apt 而不是 nvm，要加 `sudo`。Ubuntu 的 `cmdtest` 软件包里有个无关的 `yarn` 命令；如果装成了它，运行 `sudo apt remove cmdtest`。

- id: npm-eacces
  questions:
    - npm全局安装没有权限
    - npm ERR! code EACCES
    - npm install -g不想加sudo
    - npm写不了/usr/local/lib/node_modules
    - 修改npm的全局安装目录
  answer: >-
    运行 `npm config set prefix ~/.local`，然后不加 sudo 重新安装。之后命令会装到 `~/.local/bin`，下次登录时该目录会加入 PATH。

- id: go-install
  questions:
    - 怎么安装Go
    - 搭建golang环境
    - 找不到命令go
    - apt装的go版本太旧
    - 装Go语言编译器
  answer: >-
    运行 `sudo snap install go --classic` 安装较新的版本，或用 `sudo apt install golang-go` 安装 Ubuntu 自带的较旧版本。用 `go version` 检查。

- id: rust-install
  questions:
    - 怎么安装Rust
    - 装cargo
    - rustup怎么装
    - 搭建Rust开发环境
    - cargo：未找到命令
  answer: >-
    运行 `sudo snap install rustup --classic`，再运行 `rustup default stable`。链接时还需要 `build-essential`。用 `cargo --version` 检查。

- id: git-commit
  questions:
    - git怎么提交代码
    - 把改动推送到远程仓库
    - add、commit、push的流程
    - 改完代码怎么传到GitHub
    - git提交命令
  answer: >-
    依次运行 `git add FILE`、`git commit -m 'Describe the change'` 和 `git push`。`git status` 显示哪些内容会被提交。

- id: git-branch
  questions:
    - git怎么创建分支
    - 切换分支
    - 查看本地有哪些分支
    - 把分支合并到main
    - 想开个新分支做功能
  answer: >-
    `git switch -c feature` 创建分支，`git switch main` 切换回去，`git branch` 列出分支。在 `main` 上运行 `git merge feature` 可把该分支的工作合并进来。

- id: git-undo-commit
  questions:
    - 怎么撤销上一次commit
    - 提交错了想撤回但保留修改
    - 已经push的提交怎么回滚
    - git回退一次提交
    - 撤销提交该用reset还是revert
  answer: >-
    运行 `git reset --soft HEAD~1`，你的改动会保留。如果提交已经推送，请改用 `git revert HEAD`。

- id: git-discard
  questions:
    - git怎么放弃本地修改
    - 用git把文件还原成没改之前的样子
    - 撤销工作区的改动
    - git restore用法
    - 有个文件改乱了还没add想还原
  answer: >-
    `git restore FILE` 会放弃该文件未暂存的修改，这些修改将永久丢失。想保留的话改用 `git stash`，之后用 `git stash pop` 取回。

- id: git-stash
  questions:
    - git stash怎么用
    - 临时保存没提交的改动
    - 改到一半要切分支
    - stash的内容怎么恢复
    - 把新建的文件也贮藏起来
  answer: >-
    `git stash` 把未提交的修改暂时收起来，`git stash pop` 取回最近的一份。`git stash -u` 会包含新文件，`git stash list` 显示已保存的内容。

- id: git-conflict
  questions:
    - git冲突怎么解决
    - 自动合并失败，修正冲突然后提交修正的结果
    - 代码里出现<<<<<<< HEAD
    - pull之后提示合并冲突
    - 怎么放弃这次merge
  answer: >-
    编辑 `git status` 列出的每个文件，保留正确的行并去掉冲突标记，然后运行 `git add FILE` 和 `git commit`。`git merge --abort` 可放弃合并。

- id: git-push-rejected
  questions:
    - git push被拒绝
    - 更新被拒绝，因为远程仓库包含您本地尚不存在的提交
    - "! [rejected] main -> main (fetch first)"
    - 推送提示non-fast-forward
    - 别人先提交了我推不上去
  answer: >-
    不要强制推送，那可能清除别人的提交。运行 `git pull --rebase`，解决冲突（如果有），再运行一次 `git push`。

- id: git-github-auth
  questions:
    - git怎么配置GitHub认证
    - 把ssh公钥添加到GitHub
    - 往GitHub推送每次都要输账号密码
    - GitHub仓库从https改用ssh
    - 测试能不能用ssh连上GitHub
  answer: >-
    用 `ssh-keygen -t ed25519` 创建密钥（已有则跳过），把 `~/.ssh/id_ed25519.pub` 的内容添加到 GitHub 账号的 SSH keys 里。然后运行 `git remote set-url origin git@github.com:OWNER/REPO.git`（换成你的仓库），再用 `ssh -T git@github.com` 测试。

- id: jetbrains-install
  questions:
    - 怎么安装PyCharm
    - 装IDEA
    - CLion有Linux版吗
    - JetBrains全家桶怎么装
    - IntelliJ在哪下载
  answer: >-
    在“应用中心”（22.04 是“Ubuntu 软件”）里搜索，JetBrains 在那里发布 snap；也可以用 jetbrains.com 的 Toolbox App。

- id: conda-env
  questions:
    - 怎么创建conda环境
    - conda激活环境
    - 查看有哪些conda环境
    - 用conda建一个指定python版本的环境
    - Run 'conda init' before 'conda activate'
  answer: >-
    运行 `conda create -n myenv python=3.12`，名称换成你自己的，再运行 `conda activate myenv`；`conda env list` 可列出环境。如果 shell 找不到 conda，运行 `~/miniforge3/bin/conda init`（换成你的安装目录），再新开一个终端。

- id: gcc-version
  questions:
    - 怎么切换gcc版本
    - 查看gcc版本
    - 安装多个版本的gcc
    - 项目要求用gcc-12编译
    - gcc版本太高想用低一点的
  answer: >-
    `gcc --version` 显示当前版本：22.04 是 11，24.04 是 13。可以并存安装另一个版本，如 `gcc-12`，再用 `make CC=gcc-12` 为某次编译选用它。

- id: pip-uninstall
  questions:
    - 怎么卸载pip装的包
    - 删除一个Python库
    - pip uninstall用法
    - 卸载pip本身
    - pipx装的工具怎么删
  answer: >-
    在当初安装它的环境里运行 `python3 -m pip uninstall NAME`，pipx 工具则用 `pipx uninstall NAME`。`sudo apt remove python3-pip` 会卸载 pip 本身。

- id: conda-uninstall
  questions:
    - 怎么卸载Anaconda
    - 彻底删除miniconda
    - 不想用conda了
    - 把conda从系统里清掉
    - 卸载miniforge
  answer: >-
    运行 `conda init --reverse --all`，再把它的目录（如 `~/miniforge3` 或 `~/anaconda3`）移到回收站，里面的环境会随之丢失。只是不想让它自动激活的话，运行 `conda config --set auto_activate_base false`。

- id: git-ignore
  questions:
    - 怎么让git忽略某些文件
    - .gitignore怎么写
    - gitignore不生效
    - 不想把日志提交到仓库
    - git排除node_modules
  answer: >-
    把文件名或 `*.log` 这样的模式加到仓库里的 `.gitignore` 中。这只对未跟踪的文件有效；`git ls-files -ci --exclude-standard` 会列出虽被忽略却已被跟踪的文件。

- id: git-remote
  questions:
    - 怎么修改git远程仓库地址
    - 查看remote地址
    - 给本地仓库关联远程仓库
    - 远程 origin 已经存在
    - 仓库迁到gitee了地址怎么换
  answer: >-
    `git remote -v` 显示地址。用 `git remote set-url origin URL` 修改；如果没有列出任何地址，就运行 `git remote add origin URL`。

- id: qt-dev
  questions:
    - 怎么安装Qt
    - 装Qt Creator
    - 搭建Qt开发环境
    - 需要Qt5的开发库
    - 还能装Qt4吗
  answer: >-
    运行 `sudo apt install qtcreator qt6-base-dev`，Qt 5 则装 `qtbase5-dev`。Qt 4 已不再提供软件包，更新的版本可到 qt.io 获取。

- id: debug-c
  questions:
    - 怎么调试C程序
    - gdb用法
    - gdb打断点单步执行
    - 检查C++程序的内存错误
    - Linux下用什么调试C代码
  answer: >-
    用 `-g` 编译，运行 `gdb ./program`，然后使用 `break main`、`run`、`next` 和 `bt`。`valgrind` 可查找内存错误，`strace` 可显示系统调用。
