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
