- id: ls-list
  questions:
    - 怎么列出目录里的文件
    - ls用法
    - 看看这个文件夹下有什么
    - 显示文件详细信息
    - Linux里对应dir的命令
  answer: >-
    `ls` 只列名字，`ls -lh` 还显示权限、大小和日期。查看别的目录就加上路径，如 `ls -lh ~/Downloads`。

- id: cd-change
  questions:
    - 怎么切换目录
    - cd用法
    - 返回上一级
    - 终端里进入某个文件夹
    - 回到主目录
  answer: >-
    运行 `cd ~/Downloads` 进入目录（中文系统是 `~/下载`）。`cd ..` 返回上一级，`cd -` 回到刚才的目录，只输入 `cd` 回到主目录。

- id: mkdir-create
  questions:
    - 怎么新建文件夹
    - mkdir用法
    - 一次创建多级目录
    - 终端里建个目录
    - 创建目录的命令是啥
  answer: >-
    运行 `mkdir projects`；`mkdir -p projects/2024/notes` 会连上级目录一起创建。目录为空时可用 `rmdir projects` 删除。

- id: touch-create
  questions:
    - 怎么新建文件
    - touch用法
    - 建一个空的txt
    - 终端里创建文本文档
    - 创建文件的命令是啥
  answer: >-
    `touch notes.txt` 创建空文件，`nano notes.txt` 可以新建并直接编辑。对已有文件，`touch` 只更新时间戳。

- id: cp-file
  questions:
    - 怎么复制文件
    - cp用法
    - 把文件拷到另一个目录
    - 给文件做个副本
    - 拷贝文件的命令
  answer: >-
    运行 `cp -i file.txt ~/Documents/`，或用 `cp -i file.txt copy.txt` 复制成新名字。`-i` 会在覆盖已有文件前询问。

- id: cp-folder
  questions:
    - 怎么复制文件夹
    - 拷贝整个目录
    - "cp: -r not specified, omitting directory"
    - cp提示略过目录
    - 连子目录一起复制并保留权限
  answer: >-
    运行 `cp -ai folder /path/to/destination/`。`-a` 复制全部内容并保留权限和日期，`-i` 会在覆盖前询问。

- id: mv-move
  questions:
    - 怎么移动文件
    - mv用法
    - 把文件夹挪到别处
    - 终端里剪切文件
    - 把文件转移到另一个目录
  answer: >-
    运行 `mv -i file.txt ~/Documents/`，文件夹也一样。`-i` 会在覆盖前询问。

- id: mv-rename
  questions:
    - 怎么重命名文件
    - 文件夹改名
    - 文件名起错了想改
    - 改名用什么命令
    - 修改文件后缀
  answer: >-
    运行 `mv -i oldname newname`；`-i` 会在覆盖已有文件前询问。在“文件”里选中后按 F2 也可以。

- id: rm-file
  questions:
    - 怎么删除文件
    - rm用法
    - 终端里删个文件
    - 用命令把文件放进回收站
    - 这个文件不要了怎么去掉
  answer: >-
    `rm file.txt` 会永久删除文件，不经过回收站。以后可能还要的话，用 `gio trash file.txt`。

- id: rm-folder
  questions:
    - 怎么删除文件夹
    - 删非空目录
    - rm提示是一个目录
    - "rmdir: Directory not empty"
    - rm -rf是什么意思
  answer: >-
    `rm -r folder` 会永久删除文件夹及其全部内容，请先核对路径。它通常不会询问，加 `-f` 则连写保护的文件也直接删除。`gio trash folder` 会改为移到回收站。

- id: recover-deleted
  questions:
    - 误删的文件怎么恢复
    - rm删错了
    - 数据恢复工具
    - 清空回收站后还能找回吗
    - 手滑把资料删了
  answer: >-
    新数据可能覆盖被删的文件，请立即停止写入该磁盘，并先查看回收站和备份。都没有的话，从 U 盘启动，安装 `testdisk` 后运行 `sudo photorec`，恢复到另一块盘。固态硬盘往往恢复不了。

- id: find-name
  questions:
    - 怎么查找文件
    - 按文件名搜索
    - 忘了文件放哪了
    - find用法
    - 找出所有pdf文件
  answer: >-
    `find ~ -iname '*report*'` 搜索主目录，`sudo find / -iname '*report*'` 搜索全盘。按扩展名找用 `'*.pdf'`，只找文件夹加 `-type d`。

- id: find-large
  questions:
    - 怎么找大文件
    - 列出超过1G的文件
    - 哪些文件最占地方
    - 按大小查找文件
    - 想把特别大的文件揪出来
  answer: >-
    运行 `sudo find / -xdev -type f -size +500M -exec ls -lh {} +`，列出系统分区上超过 500 MB 的文件。用 `~` 代替 `/` 则只查主目录。

- id: grep-recursive
  questions:
    - 怎么搜索文件内容
    - 哪个文件包含某个字符串
    - grep递归查找
    - 在整个目录里搜关键字
    - 在代码里全文搜索
  answer: >-
    运行 `grep -rn 'some text' .` 搜索当前目录及其子目录。加 `-i` 忽略大小写，加 `-l` 只列文件名。

- id: du-folder
  questions:
    - 怎么查看文件夹大小
    - du用法
    - 这个目录有多大
    - 看一个文件多少兆
    - 统计各子目录的大小
  answer: >-
    运行 `du -sh folder`，对文件也适用。`du -sh * | sort -h` 列出当前目录下各项的大小，最大的在最后。

- id: symlink
  questions:
    - 怎么创建软链接
    - ln -s用法
    - 符号链接指向哪里
    - 删除软连接
    - 让一个路径指向另一个目录
  answer: >-
    运行 `ln -s /path/to/target linkname`，已存在的目标写在前面。`readlink -f linkname` 显示它指向哪里，`unlink linkname` 只删除链接本身。

- id: checksum
  questions:
    - 怎么算文件的md5
    - 校验sha256
    - 下载的文件完不完整
    - 查看哈希值
    - 校验和怎么比对
  answer: >-
    运行 `sha256sum file`，与公布的值比对；`md5sum file` 用法相同。有校验列表时运行 `sha256sum -c SHA256SUMS --ignore-missing`。

- id: tar-extract
  questions:
    - tar.gz怎么解压
    - 解压tar包
    - tar.xz怎么打开
    - tgz解到指定目录
    - Linux解压命令
  answer: >-
    解压会覆盖同名文件。运行 `tar -xf archive.tar.gz`，.tar、.tar.xz 和 .tar.bz2 也用这条命令。加 `-C folder` 可解压到已有的目录。

- id: tar-create
  questions:
    - 怎么打包成tar.gz
    - 压缩文件夹
    - tar打包命令
    - 打包时排除某个目录
    - 把整个项目打个包
  answer: >-
    运行 `tar -czf archive.tar.gz folder`，压缩包的名字写在前面，同名文件会被覆盖。要排除某些内容，把 `--exclude=node_modules` 放在目录名之前。

- id: zip-extract
  questions:
    - zip怎么解压
    - "unzip: command not found"
    - zip解到指定目录
    - 别人发的zip压缩包怎么打开
    - unzip用法
  answer: >-
    运行 `unzip archive.zip`，加 `-d folder` 可指定位置。没有这个命令就运行 `sudo apt install unzip`。

- id: zip-create
  questions:
    - 怎么压缩成zip
    - zip命令用法
    - 把文件夹打成zip包
    - 做个Windows能打开的压缩包
    - 多个文件压成一个zip
  answer: >-
    运行 `zip -r archive.zip folder`。用 `unzip -l archive.zip` 检查结果。

- id: rar-extract
  questions:
    - rar怎么解压
    - 打不开rar压缩包
    - 装unrar
    - 有WinRAR吗
    - rar分卷怎么解
  answer: >-
    运行 `sudo apt install unrar`（在 multiverse 软件源里），再运行 `unrar x archive.rar`。分卷压缩包只需写第一卷。

- id: 7z-extract
  questions:
    - 7z怎么解压
    - 装7zip
    - 打不开.7z文件
    - 压缩成7z格式
    - "7z: command not found"
  answer: >-
    运行 `sudo apt install p7zip-full`，再运行 `7z x archive.7z`。压缩用 `7z a archive.7z folder`。

- id: download-file
  questions:
    - 命令行怎么下载文件
    - wget用法
    - 用curl下载
    - 下载断了怎么续传
    - 有个链接想下到服务器上
  answer: >-
    运行 `wget https://example.com/file.zip` 或 `curl -LO https://example.com/file.zip`，后者会覆盖同名文件。用 `wget -c` 加同一地址可以断点续传。

- id: ls-sort
  questions:
    - 怎么按时间排序文件
    - ls按大小排序
    - 让最新的文件排在前面
    - ls倒序显示
    - 按修改日期列出目录内容
  answer: >-
    运行 `ls -lt` 让最新的在前，或用 `ls -lhS` 让最大的在前。加 `-r` 可反转顺序。

- id: pwd-where
  questions:
    - 怎么查看当前路径
    - 我现在在哪个目录
    - 获取文件的绝对路径
    - pwd是什么命令
    - 显示当前工作目录
  answer: >-
    运行 `pwd` 显示当前目录。`realpath file.txt` 显示文件的完整路径。

- id: rename-bulk
  questions:
    - 怎么批量重命名文件
    - 批量修改后缀名
    - 把文件名里的空格全换成下划线
    - rename命令用法
    - 几百张图片想一次改名
  answer: >-
    安装 `rename`，先用 `rename -n 's/\.jpeg$/.jpg/' *.jpeg` 预览，去掉 `-n` 才会真正执行。替换空格用 `rename -n 's/ /_/g' *`。

- id: rm-contents
  questions:
    - 怎么清空文件夹但保留文件夹本身
    - 删除目录下的所有文件
    - 只删里面的东西不删目录
    - 清空目录时连隐藏文件一起删
    - 把一个目录删成空的
  answer: >-
    在 `find /path/to/folder -mindepth 1` 的最末尾加上 `-delete`，会永久删除里面的所有内容（包括隐藏文件），只保留文件夹本身。换成你的文件夹路径，先不加 `-delete` 运行一遍，看清列表。

- id: rm-old-files
  questions:
    - 怎么删除30天前的文件
    - 按时间清理旧文件
    - 只保留最近一个月的日志文件
    - find删除过期文件
    - 旧备份太多想按天数删
  answer: >-
    在 `find /path -type f -name '*.log' -mtime +30` 的末尾加上 `-delete` 会永久删除所有匹配的文件，所以先不加它运行一遍，看清列表。去掉 `-mtime +30` 则不限时间。

- id: find-recent
  questions:
    - 怎么查找最近修改过的文件
    - 今天改了哪些文件
    - 找出半小时内变动的文件
    - find按修改时间查找
    - 刚保存的文件不知道存哪了
  answer: >-
    运行 `find . -type f -mtime -1` 查找最近 24 小时的，或用 `find . -type f -mmin -30` 查找最近 30 分钟的。

- id: which-command
  questions:
    - 怎么查看一个命令的完整路径
    - 命令的可执行文件在什么位置
    - which用法
    - 现在用的python是哪个路径下的
  answer: >-
    运行 `which python3`，或用 `type -a python3` 查看所有匹配项和别名。大多数程序在 `/usr/bin`，snap 在 `/snap/bin`，手动安装的在 `/usr/local/bin` 或 `/opt`。

- id: count-files
  questions:
    - 怎么统计目录下的文件数量
    - 这个文件夹里有多少个文件
    - 数一下文件个数
    - 递归统计文件总数
    - 只算当前目录的文件数不含子目录
  answer: >-
    运行 `find . -type f | wc -l`，结果包含子目录。只统计当前目录用 `find . -maxdepth 1 -type f | wc -l`。

- id: tree-view
  questions:
    - 怎么以树状显示目录结构
    - tree命令用法
    - 找不到命令tree
    - 打印项目的目录树
    - 只看两层目录结构
  answer: >-
    运行 `sudo apt install tree`，再用 `tree -L 2` 显示两层。`ls -R` 不用安装任何东西就能列出全部内容。

- id: fs-layout
  questions:
    - Linux的目录结构是怎样的
    - etc、var、usr都是干什么的
    - 根目录下那些文件夹有什么用
    - Ubuntu怎么没有C盘D盘
    - opt目录放什么
  answer: >-
    一切都在 `/` 之下：你的文件在 `/home`，系统设置在 `/etc`，程序在 `/usr` 和 `/opt`，日志和服务数据在 `/var`。你自己的设置大多在 `~/.config`。详见 `man hier`。

- id: archive-password
  questions:
    - 怎么给压缩包加密码
    - 创建加密的zip
    - 7z加密压缩
    - 想打个带密码的包发给别人
    - 压缩时把文件名也加密
  answer: >-
    安装 `p7zip-full` 后运行 `7z a -p -mhe=on secret.7z folder`，它会让你输入密码，并且连文件名也隐藏。`zip -er secret.zip folder` 兼容性更好，但加密较弱。

- id: gz-extract
  questions:
    - 不是tar包的.gz文件怎么解压
    - gunzip用法
    - 解压sql.gz并保留原文件
    - 不解压直接看gz日志
    - 单个xz或bz2文件怎么解开
  answer: >-
    运行 `gunzip -k file.gz`，其中 `-k` 表示保留原文件；`unxz` 和 `bunzip2` 用法类似。`zless file.gz` 不用解压就能阅读。

- id: tar-not-gzip
  questions:
    - tar解压说不是gzip格式
    - "gzip: stdin: not in gzip format"
    - "tar: 它似乎不像是一个 tar 归档文件"
    - 下载的tar.gz一解压就报错
    - "tar: Child returned status 1"
  answer: >-
    运行 `file archive.tar.gz` 看看它实际是什么。常见情况是 HTML 错误页面或下载不完整，请重新下载；如果是其他 tar 格式，直接用 `tar -xf`。

- id: split-file
  questions:
    - 怎么把大文件分割成几块
    - split用法
    - 文件太大传不了想切开
    - 按1G一份拆分文件
    - split切开的文件怎么合并回去
  answer: >-
    运行 `split -b 1G big.iso part_`。用 `cat part_* > joined.iso` 把各部分重新合并。

- id: ls-hidden
  questions:
    - 终端里怎么列出隐藏文件
    - ls看不到点开头的文件
    - ls -a是什么意思
    - 命令行查看隐藏目录
    - ls为什么不显示.git和.env
  answer: >-
    运行 `ls -a`，或用 `ls -la` 查看详情。以点开头的名称都是隐藏的，所以在文件名前加个点就能隐藏它。

- id: file-empty
  questions:
    - 怎么清空文件内容
    - 清空日志但不删文件
    - 把文件大小变成0
    - nohup.out太大了想清空
    - truncate用法
  answer: >-
    `truncate -s 0 file.log` 会永久清空内容，但保留文件及其所有者和权限。系统日志要在前面加 `sudo`。

- id: rm-pattern
  questions:
    - 怎么批量删除某种后缀的文件
    - 递归删除所有tmp文件
    - 按通配符删文件
    - 把各个子目录里的.DS_Store都删掉
    - 删除名字符合条件的文件
  answer: >-
    在 `find . -type f -name '*.tmp'` 的最末尾加上 `-delete`，会永久删除所有匹配的文件（包括子目录里的），所以先不加它运行一遍，看清列表。
