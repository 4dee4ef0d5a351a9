- id: script-run
  questions:
    - sh文件怎么运行
    - 执行shell脚本
    - install.sh怎么用
    - .run文件怎么装
    - 运行当前目录下的程序
  answer: >-
    运行 `chmod +x script.sh`，再在所在目录运行 `./script.sh`；系统不会在当前目录找命令，所以 `./` 不能省。只运行你信任的文件。

- id: command-not-found
  questions:
    - command not found
    - 未找到命令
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
    - "/bin/bash^M: bad interpreter"
    - "$'\\r': command not found"
    - Windows写的脚本跑不了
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
