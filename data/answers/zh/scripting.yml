- id: bash-script-dir
  questions:
    - shell脚本怎么获取自己所在的目录
    - 让脚本先切到自身目录
    - 换个目录运行脚本相对路径就不对了
    - bash取得脚本的绝对路径
    - 怎么用dirname $0定位脚本目录
  answer: >-
    在脚本开头附近写上 `cd "$(dirname "$(readlink -f "$0")")" || exit`。`$PWD` 是当前目录，一开始是启动脚本时所在的位置。

- id: bash-syntax-token
  questions:
    - 未预期的符号附近有语法错误
    - syntax error near unexpected token
    - shell脚本报语法错误怎么找
    - 语法错误：未预期的文件结尾
    - 命令里带括号bash就报错
  answer: >-
    通常是带括号的名称没加引号，或者漏了引号、`then`、`do` 或 `fi`。教程里的 `<placeholder>` 要连同尖括号一起替换掉。`shellcheck script.sh` 能找出出错的位置。

- id: bash-strings
  questions:
    - shell怎么截取字符串
    - bash拼接字符串
    - 获取变量的长度
    - 脚本里判断是否包含子串
    - 替换shell变量里的部分内容
  answer: >-
    拼接用 `"$a$b"`，截取用 `"${a:0:3}"`，替换用 `"${a//old/new}"`，取长度用 `${#a}`。`[[ $a == *word* ]]` 判断是否包含子串。

- id: date-in-filename
  questions:
    - 怎么在文件名里加上日期
    - 备份文件按当天日期命名
    - 给文件名带上时间戳
    - 脚本里生成带年月日的文件名
    - 想让每天的日志名字都不一样
  answer: >-
    用 `"backup-$(date +%F).tar.gz"`，要带上时间就用 `+%F_%H%M`；`man date` 列出了各种格式代码。在 crontab 里，每个 `%` 都要写成 `\%`。
