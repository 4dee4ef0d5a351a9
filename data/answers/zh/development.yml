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
    - error while loading shared libraries
    - 缺少so文件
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
    - "error: externally-managed-environment"
    - 24.04上pip装不了包
    - pip提示环境由外部管理
    - 要不要加--break-system-packages
    - pip install被系统拒绝
  answer: >-
    请用虚拟环境：`python3 -m venv .venv && source .venv/bin/activate`，再运行 pip。命令行工具用 `pipx install NAME` 安装。Ubuntu 24.04 禁止全局 pip 安装，以免弄坏系统工具。

- id: python-module
  questions:
    - "ModuleNotFoundError: No module named"
    - python找不到模块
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
    - ensurepip is not available
    - 创建虚拟环境失败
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
