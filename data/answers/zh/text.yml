- id: view-file
  questions:
    - 怎么查看文件内容
    - cat用法
    - 终端里看文本
    - 长文件翻页看
    - 只想读一下文件不修改
  answer: >-
    短文件用 `cat file.txt`，长文件用 `less file.txt`。在 `less` 里，空格翻页，`/word` 搜索，q 退出。

- id: edit-file
  questions:
    - 终端里怎么编辑文件
    - 修改配置文件
    - 命令行文本编辑器
    - 不会vim用什么改文件
    - 想改文件里的几行字
  answer: >-
    运行 `nano file.txt`。按 Ctrl+O 再回车保存，按 Ctrl+X 退出。

- id: nano-exit
  questions:
    - nano怎么保存退出
    - 退出nano
    - nano里的^X是什么
    - nano不保存离开
    - 困在nano里出不来
  answer: >-
    按 Ctrl+X，再按 Y 和回车保存，或按 N 放弃修改。nano 提示里的 `^` 表示 Ctrl。

- id: vim-exit
  questions:
    - vim怎么退出
    - vi保存并退出
    - 进了vim出不来
    - vim不保存强制退出
    - "E37: No write since last change"
  answer: >-
    按 Esc，输入 `:wq` 再回车即可保存退出。`:q!` 放弃修改并退出。

- id: tail-follow
  questions:
    - 怎么实时查看日志
    - tail -f用法
    - 让日志滚动输出
    - 盯着文件的新增内容
    - 持续跟踪log
  answer: >-
    运行 `tail -F /var/log/syslog`（换成你的文件），按 Ctrl+C 停止。`-F` 在日志轮转后也会继续跟踪。

- id: sed-replace
  questions:
    - 怎么批量替换文本
    - sed替换用法
    - 把文件里的某个词全改掉
    - 多个文件查找替换
    - 命令行替换字符串
  answer: >-
    运行 `sed -i.bak 's/old/new/g' file.txt`，会修改文件并把原文件留作 `file.txt.bak`。去掉 `-i.bak` 可先预览；也可以写多个文件，如 `*.txt`。

- id: vim-basics
  questions:
    - vim怎么输入文字
    - vim基本操作
    - 进了vi打不了字
    - vim怎么撤销
    - vim里复制粘贴和删除一行
  answer: >-
    按 `i` 开始输入，按 Esc 结束。之后 `u` 撤销，`dd` 剪切一行，`yy` 复制一行，`p` 粘贴，`:w` 保存。其余的可以跟着 `vimtutor` 学。

- id: vim-replace
  questions:
    - vim怎么查找替换
    - vi里搜索关键字
    - vim全局替换
    - vim跳到下一个匹配
    - 在vim里替换时逐个确认
  answer: >-
    输入 `/word` 搜索，按 `n` 跳到下一处。`:%s/old/new/g` 替换所有匹配；结尾改成 `gc` 可逐个确认。

- id: vim-config
  questions:
    - vim怎么显示行号
    - vim开启语法高亮
    - vimrc在哪
    - 让vi永久显示行号
    - vim里代码没有颜色
  answer: >-
    输入 `:set number`。要长期保留设置，就把 `set number`、`syntax on` 这类行写进 `~/.vimrc`。语法高亮需要完整版编辑器，用 `sudo apt install vim` 安装。

- id: vim-readonly
  questions:
    - "E45: 已设定选项 'readonly'"
    - "E212: 无法打开并写入文件"
    - vim改完才发现忘了加sudo
    - vim提示只读保存不了
    - vi里怎么保存没有权限的文件
  answer: >-
    输入 `:w !sudo tee % >/dev/null` 通过 sudo 保存，再输入 `:q!`。下次请用 `sudoedit` 打开文件。

- id: vim-swap
  questions:
    - "E325: 注意 发现交换文件"
    - vim提示swp文件已存在
    - vim意外退出后怎么恢复内容
    - Found a swap file by the name
    - 每次用vi打开都问我要不要恢复
  answer: >-
    先确认文件没有在别处打开，然后按 R 恢复，检查内容并保存。再次打开文件，按 D 删掉旧的交换文件。

- id: head-tail
  questions:
    - 怎么查看文件的前几行
    - 看文件最后20行
    - 显示第10到20行
    - head命令用法
    - 文件太长只想看个开头
  answer: >-
    运行 `head -n 20 file` 或 `tail -n 20 file`。查看某个范围用 `sed -n '10,20p' file`。

- id: grep-filter
  questions:
    - grep怎么用
    - 筛选出包含某个词的行
    - 过滤命令的输出
    - grep忽略大小写
    - 从日志里挑出带error的行
  answer: >-
    运行 `grep word file.txt` 或 `command | grep word`。`-i` 忽略大小写，`-n` 显示行号，`-c` 统计匹配的行数。

- id: awk-column
  questions:
    - 怎么提取文本的某一列
    - awk打印第二列
    - cut按逗号分割
    - 只要输出里的某个字段
    - 取csv的一列
  answer: >-
    以空格分隔的列用 `awk '{print $2}' file.txt`，简单的逗号分隔文件用 `cut -d, -f2 file.csv`。

- id: uniq-lines
  questions:
    - 怎么去除重复行
    - 文本去重
    - 统计每一行出现的次数
    - sort和uniq怎么配合
    - 文件里一样的行只想留一条
  answer: >-
    运行 `sort -u file.txt`。要统计每行出现的次数，用 `sort file.txt | uniq -c | sort -rn`。

- id: wc-count
  questions:
    - 怎么统计文件行数
    - 这个文件有多少行
    - wc命令用法
    - 命令行统计字符数
    - 数一下命令输出了几行
  answer: >-
    运行 `wc -l file.txt` 统计行数，`wc -w` 统计单词数，`wc -m` 统计字符数。统计命令的输出用 `command | wc -l`。

- id: diff-files
  questions:
    - 怎么比较两个文件的差异
    - diff用法
    - 对比两个文件夹
    - 有没有类似Beyond Compare的工具
    - 想知道两份配置哪里不一样
  answer: >-
    运行 `diff -u old.txt new.txt`，没有输出就表示内容相同。比较文件夹用 `diff -rq dir1 dir2`。`meld` 能以图形方式显示差异。

- id: jq
  questions:
    - 命令行怎么格式化JSON
    - jq用法
    - 从json里取一个字段
    - json挤成一行没法看
    - shell解析json
  answer: >-
    安装 `jq` 后运行 `jq . file.json`，只取一个字段用 `jq -r .name file.json`。`python3 -m json.tool file.json` 也能格式化。

- id: vi-arrow-keys
  questions:
    - vi里按方向键出现ABCD
    - vi的上下左右变成字母
    - vi编辑模式下退格和方向键不正常
    - 自带的vi特别难用
    - 怎么安装完整版vim
  answer: >-
    你用的是精简版的 `vim-tiny`。运行 `sudo apt install vim`，方向键和语法高亮就能用了。

- id: append-line
  questions:
    - 怎么往文件末尾追加一行
    - echo追加内容到文件
    - 不开编辑器给配置加一行
    - tee -a用法
    - 用命令给root的文件追加内容
  answer: >-
    运行 `echo 'text' >> file`，要用两个 `>`，只写一个会覆盖文件。属于 root 的文件用 `echo 'text' | sudo tee -a file`。
