- id: script-run
  questions:
    - sh文件怎么运行
    - 执行shell脚本
    - install.sh怎么用
    - .run文件怎么装
    - 运行当前目录下的程序
    - 下载的安装程序是.bin格式
    - run安装包双击打不开
    - 厂商给了个.run怎么执行
    - bin后缀的安装文件怎么用
  answer: >-
    运行 `chmod +x script.sh`，再在所在目录运行 `./script.sh`；系统不会在当前目录找命令，所以 `./` 不能省。只运行你信任的文件。

- id: command-not-found
  questions:
    - 未找到命令
    - command not found
    - 明明装了却说找不到命令
    - 终端不认识这个指令
    - 敲命令提示不存在
  answer: >-
    先检查拼写，再用 `sudo apt install NAME` 安装 Ubuntu 提示的软件包。如果是自己装的，新开一个终端或把它的目录加入 PATH。当前目录里的程序要写成 `./name`。

- id: path-add
  questions:
    - 怎么把目录加到PATH
    - 修改PATH变量
    - 想在任何位置都能运行这个程序
    - is not on PATH
    - 添加命令搜索路径
  answer: >-
    把 `export PATH="$HOME/.local/bin:$PATH"`（换成你的目录）加到 `~/.bashrc` 末尾，再运行 `source ~/.bashrc`。用 `echo $PATH` 检查。

- id: env-set
  questions:
    - 怎么设置环境变量
    - 环境变量永久生效
    - export用法
    - 关了终端变量就没了
    - 给所有用户配环境变量
  answer: >-
    `export NAME=value` 只对当前终端有效，把这行加到 `~/.bashrc` 可长期保留。要对所有用户生效，把 `NAME=value` 写入 `/etc/environment` 后重新登录。`unset NAME` 可清除。

- id: alias
  questions:
    - 怎么设置命令别名
    - alias用法
    - 命令太长想起个简称
    - 别名永久生效
    - 取消别名
  answer: >-
    把 `alias update='sudo apt update'` 这样的一行加到 `~/.bashrc`，再运行 `source ~/.bashrc`。`alias` 列出所有别名，`unalias update` 在当前终端取消这个别名。

- id: history-search
  questions:
    - 怎么查看历史命令
    - 之前敲过的命令忘了
    - 搜索命令记录
    - history用法
    - 重复上一条命令
  answer: >-
    运行 `history`，或按 Ctrl+R 输入命令的一部分。上方向键可逐条往回翻，`!!` 重复上一条。

- id: command-cancel
  questions:
    - 怎么终止正在运行的命令
    - ping停不下来
    - 终端里中断程序
    - Ctrl+C和Ctrl+Z的区别
    - 命令跑个没完怎么退出
  answer: >-
    按 Ctrl+C。`less`、`man`、`top` 这类程序按 q 退出。Ctrl+Z 只是暂停，用 `fg` 可继续。

- id: nohup
  questions:
    - 怎么让程序后台运行
    - 断开ssh程序就停了
    - nohup用法
    - 关掉终端也继续跑
    - 把训练任务挂在后台
  answer: >-
    运行 `nohup ./script.sh > out.log 2>&1 &`。如果以后还想回来交互操作，改在 `tmux` 里启动。

- id: crlf
  questions:
    - Windows写的脚本跑不了
    - "/bin/bash^M: bad interpreter"
    - "$'\\r': command not found"
    - 换行符转换
    - 提示解释器错误
  answer: >-
    这个文件用的是 Windows 换行符。安装 `dos2unix` 后运行 `dos2unix script.sh`；`unix2dos` 可以转回去。

- id: shell-keys
  questions:
    - 命令行编辑快捷键
    - 光标跳到行首
    - 快速删掉整行命令
    - bash有哪些快捷键
    - 终端里删除前一个单词
  answer: >-
    Ctrl+A 和 Ctrl+E 跳到行首和行尾。Ctrl+W 剪切一个词，Ctrl+U 剪切到行首，Ctrl+Y 粘贴回来。Alt+. 插入上一条命令的最后一个参数。

- id: nohup-stop
  questions:
    - 怎么停止nohup启动的程序
    - 杀掉nohup任务
    - 结束后台运行的脚本
    - 后台跑的程序怎么关
    - 退出登录后留下的任务怎么停
  answer: >-
    用 `pgrep -af NAME`（换成脚本名）找到进程号，再运行 `kill PID`。在启动它的终端里，也可以用 `jobs` 和 `kill %1`（换成任务编号）。

- id: script-write
  questions:
    - 怎么写shell脚本
    - 想把几条命令存成一个文件一起跑
    - Linux里的bat批处理怎么写
    - 第一个bash脚本
    - 新建sh脚本的步骤
  answer: >-
    运行 `nano hello.sh`，第一行写 `#!/bin/bash`，下面写你的命令。保存后运行 `chmod +x hello.sh` 和 `./hello.sh`。

- id: man-help
  questions:
    - 怎么查看命令的帮助
    - man手册怎么用
    - 不知道一个命令有哪些参数
    - 按功能搜索命令
    - 去哪看命令的说明文档
  answer: >-
    运行 `man ls` 或 `ls --help`；在手册里，`/word` 是搜索，q 是退出。`apropos keyword` 可按主题查找命令。

- id: shell-basics
  questions:
    - Linux常用命令有哪些
    - 新手该先学哪些命令
    - 终端基本操作
    - 求一份基础命令清单
    - 刚接触命令行从哪入手
  answer: >-
    先学 `pwd`（我在哪）、`ls`（列出文件）、`cd`（切换目录）、`cp`（复制）、`mv`（移动）、`mkdir`（新建目录）和 `less`（阅读）。`man NAME` 有各命令的说明，Tab 键可补全名称。

- id: path-broken
  questions:
    - PATH改坏了所有命令都用不了
    - 改完环境变量连ls都找不到
    - 由于/usr/bin不在PATH环境变量中，故无法找到该命令
    - 怎么恢复默认PATH
    - 改了bashrc后sudo和vim全没了
  answer: >-
    先运行 `export PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin`，再修改 `~/.bashrc` 或 `~/.profile` 里的 PATH 行，让它包含 `$PATH`。也可以用 `/bin/cp --backup=numbered /etc/skel/.bashrc ~/` 恢复默认文件，它会给你原来的文件留一份副本。

- id: env-show
  questions:
    - 怎么查看环境变量
    - 列出所有环境变量
    - 打印PATH的值
    - 想看看某个变量设上没有
    - printenv用法
  answer: >-
    运行 `printenv` 查看全部，或用 `echo "$PATH"` 查看某一个。

- id: bashrc-reload
  questions:
    - 改完.bashrc怎么生效
    - 重新加载bashrc
    - source ~/.bashrc是干嘛的
    - 不重开终端刷新shell配置
    - bashrc里加的内容没起作用
  answer: >-
    运行 `source ~/.bashrc`，它会在当前 shell 里执行该文件；或者新开一个终端。

- id: history-clear
  questions:
    - 怎么清除历史命令
    - 清空history
    - 不想留下敲过的命令
    - 删掉bash_history里的全部记录
    - history -c之后记录又回来了
  answer: >-
    `history -c && history -w` 会永久清除全部历史记录。请先关掉其他终端，因为每个终端退出时都会保存自己的命令。

- id: terminal-clear
  questions:
    - 终端怎么清屏
    - Linux里对应cls的命令
    - 清屏快捷键
    - 屏幕上输出太多想清干净
    - cat了二进制文件后终端显示乱了
  answer: >-
    运行 `clear` 或按 Ctrl+L。如果终端显示错乱或看不到输入的内容，输入 `reset` 再按回车。

- id: tmux
  questions:
    - tmux怎么用
    - tmux怎么分屏
    - 回到之前的tmux会话
    - 怎么暂时离开tmux又不停掉程序
    - 新建和列出tmux会话
  answer: >-
    用 `tmux new -s work` 开始，按 Ctrl+B 再按 d 分离，用 `tmux attach -t work` 回来。按 Ctrl+B 再按 % 可分屏，`tmux ls` 列出会话。

- id: screen
  questions:
    - screen命令怎么用
    - 恢复screen会话
    - screen显示Attached进不去
    - 怎么从screen里出来让它继续跑
    - 新建一个screen窗口
  answer: >-
    用 `screen -S work` 开始，按 Ctrl+A 再按 d 分离，用 `screen -dr work` 回来。`screen -ls` 列出会话。

- id: redirect
  questions:
    - 怎么把命令输出保存到文件
    - 输出重定向
    - ">和>>有什么区别"
    - 想把报错也一起写进文件
    - 既在屏幕显示又存到文件
  answer: >-
    `command > out.txt` 会覆盖文件，`command >> out.txt` 则是追加。在末尾加 `2>&1` 可包含错误信息，用 `command | tee out.txt` 可同时看到输出。

- id: pipe
  questions:
    - 管道符是什么意思
    - 命令中间那根竖线是干嘛的
    - 把一个命令的输出传给另一个命令
    - Linux管道怎么用
    - 管道的用法举个例子
  answer: >-
    `|` 把一条命令的输出送给下一条。例如 `ls -l | less` 可分页显示，`ls -l | grep txt` 可过滤。

- id: chain-commands
  questions:
    - 怎么在一行里执行多条命令
    - "&&和分号有什么区别"
    - 前一条成功了再执行下一条
    - 几个命令连着跑
    - 命令失败时才执行另一条
  answer: >-
    `first && second` 只在第一条成功时运行第二条。`first; second` 无论成败两条都运行，`first || second` 只在失败时运行第二条。

- id: bash-loop
  questions:
    - shell的for循环怎么写
    - 遍历目录下的所有文件
    - 让命令重复执行10次
    - bash循环语法
    - 对每个txt文件都做同样的操作
  answer: >-
    用 `for f in *.txt; do echo "$f"; done`，引号要保留，以应对带空格的文件名。按次数循环用 `for i in {1..10}; do echo "$i"; done`。

- id: bash-if
  questions:
    - shell的if语句怎么写
    - 脚本里判断文件是否存在
    - bash比较两个字符串是否相等
    - shell比较数字大小
    - if else条件判断语法
  answer: >-
    用 `if [[ -f file.txt ]]; then echo yes; else echo no; fi`，方括号内侧的空格要保留。`-d` 判断目录，`"$a" == "$b"` 比较文本，`$n -gt 5` 比较数字。

- id: bash-variable
  questions:
    - shell里怎么定义变量
    - 把命令的结果赋给变量
    - bash变量赋值语法
    - 脚本里怎么引用变量
    - 赋值时等号两边能有空格吗
  answer: >-
    写成 `name="value"`，`=` 两边不能有空格，使用时写 `"$name"`。要保存命令输出，写 `today=$(date)`。

- id: bash-args
  questions:
    - 怎么给shell脚本传参数
    - 脚本里的$1是什么
    - 获取脚本的参数个数
    - $@是什么意思
    - bash读取命令行参数
  answer: >-
    运行 `./script.sh one two`。在脚本里，`"$1"` 和 `"$2"` 是各个参数，`"$@"` 是全部参数，`$#` 是参数个数。

- id: no-such-file
  questions:
    - 没有那个文件或目录
    - No such file or directory
    - cd进不去说目录不存在
    - "ls: 无法访问，没有那个文件或目录"
    - 路径好像没写错却提示找不到文件
  answer: >-
    用 `pwd` 确认当前位置，用 `ls` 核对准确的名称。名称区分大小写，`Downloads` 和 `downloads` 不是一回事；带空格的名称要加引号。

- id: exec-format
  questions:
    - 无法执行二进制文件：可执行文件格式错误
    - "cannot execute binary file: Exec format error"
    - 下载的程序运行时说格式错误
    - x86的程序放到arm机器上跑不了
    - 怎么看可执行文件和系统架构是否匹配
  answer: >-
    对比 `file ./program` 和 `uname -m`：程序多半是为其他架构编译的，请下载匹配的版本。如果是脚本，检查它的 `#!` 行，并确认没有 Windows 换行符。

- id: zsh-setup
  questions:
    - 怎么安装zsh
    - 想把bash换成zsh
    - 装fish shell
    - zsh的配置文件在哪
    - 换了zsh后bashrc里的配置不生效
  answer: >-
    运行 `sudo apt install zsh`（或装 `fish`），输入它的名字即可试用。两者都不读取 `~/.bashrc`，设置要写在 `~/.zshrc` 或 `~/.config/fish/config.fish` 里。`chsh` 可设置默认 shell，下次登录生效。

- id: tab-completion
  questions:
    - Tab键不能自动补全
    - 怎么开启命令补全
    - 按tab没反应
    - apt后面的包名补全不了
    - 安装bash-completion
  answer: >-
    运行 `sudo apt install bash-completion`，然后新开一个终端。确认 `echo $SHELL` 显示的是 bash，因为普通的 `sh` 没有补全功能。
