- id: root-shell
  questions:
    - 怎么切换到root
    - su认证失败
    - "su: Authentication failure"
    - 获取管理员权限
    - 进入超级用户
  answer: >-
    运行 `sudo -i` 并输入你自己的密码，用完输入 `exit`。直接用 `su` 会失败，因为 Ubuntu 的 root 账户没有密码。

- id: root-password
  questions:
    - root默认密码是什么
    - 怎么设置root密码
    - 装系统时没设过root密码
    - 启用root账户
    - 超级用户的初始密码
  answer: >-
    没有默认密码：root 是锁定的，请用 `sudo` 加你自己的密码。确实需要的话用 `sudo passwd root` 设置，`sudo passwd -l root` 可重新锁定。

- id: passwd-change
  questions:
    - 怎么修改密码
    - 改登录密码
    - passwd用法
    - 想换个开机密码
    - sudo密码怎么改
  answer: >-
    运行 `passwd`，输入当前密码，再输入两遍新密码。登录和 `sudo` 用的都是这个密码。

- id: passwd-forgot
  questions:
    - 忘记密码了
    - 重置登录密码
    - 开机密码想不起来
    - 不知道密码进不了系统
    - sudo密码忘了怎么办
  answer: >-
    开机时按住 Shift 或按 Esc，依次选 Advanced options、recovery mode、root。运行 `mount -o remount,rw /` 和 `passwd yourname`（换成你的用户名），然后重启。密钥环里保存的密码，以及加密的主目录或磁盘，仍然需要旧密码。

- id: passwd-invisible
  questions:
    - 终端输密码不显示
    - sudo密码输不进去
    - 输密码时键盘没反应
    - 为什么密码没有星号
    - 敲密码光标不动
  answer: >-
    这是正常的：终端在输入密码时什么都不显示。照常输完按回车即可。

- id: user-add
  questions:
    - 怎么新建用户
    - 添加账号
    - adduser和useradd的区别
    - 给同事开个账户
    - 创建带家目录的用户
  answer: >-
    运行 `sudo adduser alice`，它会让你设置密码并创建主目录；底层的 `useradd` 默认两样都不做。需要管理员权限再运行 `sudo usermod -aG sudo alice`。

- id: user-delete
  questions:
    - 怎么删除用户
    - 删账号连同家目录
    - deluser用法
    - 同事离职了要清掉账户
    - 多余的用户怎么去掉
  answer: >-
    `sudo deluser --remove-home alice` 会删除账户并永久删除其主目录（`alice` 换成实际的用户名）。想保留文件就去掉 `--remove-home`。

- id: user-sudo
  questions:
    - 怎么给用户sudo权限
    - 把用户设为管理员
    - 加入sudo组
    - 取消某人的sudo
    - 让普通账号能执行root命令
  answer: >-
    运行 `sudo usermod -aG sudo alice`，该用户下次登录时生效。撤销用 `sudo deluser alice sudo`。

- id: not-in-sudoers
  questions:
    - 不在sudoers文件中，此事将被报告
    - is not in the sudoers file
    - 我的账号用不了sudo
    - sudo权限丢了
    - 不小心把自己移出了sudo组
  answer: >-
    请另一位管理员运行 `sudo usermod -aG sudo yourname`，然后重新登录。没有其他管理员就进入恢复模式，选 root，运行 `mount -o remount,rw /` 和 `usermod -aG sudo yourname`。

- id: user-switch
  questions:
    - 怎么切换用户
    - su用法
    - 以另一个用户身份执行命令
    - 终端里换个账号
    - 从root切回普通用户
  answer: >-
    运行 `su - alice` 并输入对方的密码，或运行 `sudo -iu alice` 并输入自己的密码；`exit` 返回。只执行一条命令用 `sudo -u alice whoami`。

- id: user-list
  questions:
    - 怎么查看所有用户
    - 系统里有哪些账号
    - 用户列表
    - 列出全部用户名
    - 这台机器建过几个用户
  answer: >-
    运行 `getent passwd`，只看用户名用 `cut -d: -f1 /etc/passwd`。普通用户的 ID 从 1000 开始，其余大多属于系统服务。

- id: group-add-user
  questions:
    - 怎么把用户加入组
    - usermod -aG用法
    - 添加附加用户组
    - 加了组不生效
    - 把自己加到dialout组
  answer: >-
    运行 `sudo usermod -aG groupname alice`，然后注销并重新登录。`-a` 不能省，否则用户会被移出其他组。用 `id alice` 检查。

- id: chmod-exec
  questions:
    - 怎么给文件加执行权限
    - chmod +x是什么
    - 运行脚本提示权限不够
    - 让文件变成可执行
    - "./script.sh: Permission denied"
  answer: >-
    运行 `chmod +x script.sh`，再用 `./script.sh` 启动。撤销用 `chmod -x script.sh`。

- id: chmod-change
  questions:
    - 怎么修改文件权限
    - chmod用法
    - 把文件设为只读
    - 让文件只有自己能看
    - 给文件加写权限
  answer: >-
    用 `chmod`：`chmod 644 file` 表示自己可写、所有人可读，`chmod 600 file` 只有自己能访问。`chmod a-w file` 设为只读，`chmod u+w file` 恢复可写。用 `ls -l` 检查。

- id: chown-owner
  questions:
    - 怎么修改文件所有者
    - chown用法
    - 文件属于root想改成自己的
    - 更改目录的属主和属组
    - 文件夹上有把锁
  answer: >-
    运行 `sudo chown alice:alice file`，先写用户再写组。加 `-R` 可作用于整个文件夹，但千万不要用在 `/usr`、`/etc` 等系统目录上。用 `ls -l` 检查。

- id: permission-denied
  questions:
    - 权限不够
    - Permission denied
    - 没有权限写入文件夹
    - 文件打不开说无权访问
    - 复制文件被拒绝
  answer: >-
    运行 `ls -ld /path` 查看所有者和权限。系统目录请在命令前加 `sudo`。如果文件本该属于你，运行 `sudo chown $USER: /path`。

- id: sudo-nopasswd
  questions:
    - sudo怎么免密码
    - sudo不想每次输密码
    - 配置NOPASSWD
    - 关闭sudo密码提示
    - 让用户免密使用sudo
  answer: >-
    免密 sudo 会让你运行的任何程序都能获得 root 权限。运行 `sudo visudo -f /etc/sudoers.d/nopasswd`，加上 `alice ALL=(ALL) NOPASSWD: ALL`（`alice` 换成你的用户名）。把最后的 `ALL` 换成某条命令的完整路径会更安全。

- id: sudo-run
  questions:
    - 怎么以管理员身份运行命令
    - sudo是什么意思
    - sudo要输谁的密码
    - 忘了加sudo想重跑上一条
    - 只想用root权限执行一条命令
  answer: >-
    在命令前加 `sudo`，如 `sudo apt update`，然后输入你自己的密码。`sudo !!` 会以 root 身份重复上一条命令。

- id: passwd-other
  questions:
    - 怎么修改其他用户的密码
    - 管理员给别人重置密码
    - 同事忘了密码我有sudo
    - 强制用户下次登录改密码
    - 给指定账号设个新密码
  answer: >-
    运行 `sudo passwd alice`。想让对方下次登录时自己设新密码，再运行 `sudo passwd -e alice`。

- id: sudoers-broken
  questions:
    - sudoers文件改坏了怎么修复
    - "sudo: /etc/sudoers 中有语法错误"
    - "sudo: 没有找到有效的 sudoers 资源，退出"
    - 怎么安全地编辑sudoers
    - visudo用法
  answer: >-
    一定要用 `sudo visudo` 编辑，它会检查语法。如果 sudo 已经不能用，试试 `pkexec visudo`，或在恢复模式的 root shell 里运行 `visudo`。

- id: sudo-path
  questions:
    - 加了sudo就找不到命令
    - "sudo: cd：找不到命令"
    - 普通用户能运行sudo却说command not found
    - sudo的PATH为什么不一样
    - sudo npm提示找不到命令
  answer: >-
    写出完整路径，如 `sudo "$(which mytool)"`，因为 sudo 用的是它自己的 PATH。`cd` 这类 shell 内置命令需要先用 `sudo -i` 进入 root shell。

- id: sudo-resolve-host
  questions:
    - "sudo: 无法解析主机"
    - "sudo: unable to resolve host"
    - 改了主机名后sudo有警告
    - 每次sudo都提示未知的名称或服务
    - sudo要卡几秒还说解析不了主机名
  answer: >-
    运行 `hostname` 查看本机名称，再用 `sudo nano /etc/hosts` 把它写进 `/etc/hosts`，写成 `127.0.1.1 myhost` 这样的一行。

- id: user-whoami
  questions:
    - 怎么查看当前用户名
    - 我属于哪些用户组
    - 查看自己的uid和gid
    - 现在登录的是哪个账号
    - 我是不是管理员
  answer: >-
    运行 `id` 查看你的用户名、ID 和所属的组，查别人用 `id alice`。`whoami` 只显示用户名。`sudo` 组的成员就是管理员。

- id: user-logged-in
  questions:
    - 怎么查看当前有谁登录
    - 服务器上现在有几个人在线
    - 查看用户登录历史
    - 最近谁登录过这台机器
    - w和last命令
  answer: >-
    运行 `w` 查看谁已登录以及他们在运行什么。`last` 显示以前的登录记录。

- id: user-rename
  questions:
    - 怎么修改用户名
    - 装系统时用户名起错了
    - 给账号改名连家目录一起改
    - usermod -l用法
    - 想换个登录名
  answer: >-
    先让该用户注销，再从另一个管理员账号运行 `sudo usermod -l newname -d /home/newname -m oldname` 和 `sudo groupmod -n newname oldname`。含有旧主目录路径的设置之后需要修正。

- id: group-create
  questions:
    - 怎么创建用户组
    - 新建一个组
    - addgroup用法
    - 想给项目成员建个组
    - 添加新的group
  answer: >-
    运行 `sudo addgroup developers`，组名换成你自己的。用 `sudo usermod -aG developers USER` 逐个添加成员，他们下次登录时生效。

- id: chmod-numbers
  questions:
    - 755和644是什么意思
    - 权限数字怎么算
    - rwxr-xr-x怎么看
    - 查看文件权限对应的数字
    - 权限里的421代表什么
  answer: >-
    三位数字依次对应所有者、所属组和其他人，每位是读（4）、写（2）、执行（1）之和。所以 755 是 `rwxr-xr-x`，644 是 `rw-r--r--`。`stat -c %a file` 可显示文件的权限数字。

- id: chmod-777
  questions:
    - chmod 777安全吗
    - 777权限有什么风险
    - 教程让我直接给777行不行
    - 不用777还能怎么解决权限问题
    - 为什么不建议把目录设成777
  answer: >-
    777 不安全：机器上的所有用户和服务都能修改这些文件。应该改所有者，如 `sudo chown -R alice: folder`，或者通过用户组共享文件夹。

- id: chmod-recursive
  questions:
    - 怎么递归修改目录权限
    - chmod -R用法
    - 把文件夹和里面所有文件的权限一起改
    - 子目录的权限没跟着变
    - 批量设置整个目录的权限
  answer: >-
    `chmod -R u=rwX,go=rX folder` 会覆盖里面所有内容的权限，所以绝不要对系统目录使用。大写的 `X` 让目录保持可进入，又不会让普通文件变成可执行。

- id: passwd-simple
  questions:
    - 怎么设置简单密码
    - 无效的密码：密码少于 8 个字符
    - 改密码总说太简单
    - 想用很短的密码
    - 密码未通过字典检查
  answer: >-
    运行 `sudo passwd $USER`，它会警告，但任何密码都接受。开着 SSH 或远程桌面时不要用弱密码。规则在 `/etc/security/pwquality.conf` 里。

- id: keyring-password
  questions:
    - 怎么修改密钥环密码
    - 忘了密钥环的密码
    - 重置默认密钥环
  answer: >-
    如果忘了旧密码，只能把文件移出 `~/.local/share/keyrings`，这会丢失已保存的密码。记得旧密码的话，在“密码和密钥”（`seahorse`）里右键点“登录”，选择“更改密码”并输入旧密码。

- id: user-bare-prompt
  questions:
    - 新用户登录后只有一个$
    - useradd建的用户没有家目录
    - 新账号的提示符不显示用户名和路径
    - 新建的用户方向键和tab都不能用
    - Could not chdir to home directory
  answer: >-
    `useradd` 默认使用 `sh`，而且不创建主目录。运行 `sudo chsh -s /bin/bash NAME` 和 `sudo mkhomedir_helper NAME`，下次改用 `adduser`。
