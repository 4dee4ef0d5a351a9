- id: ssh-server
  questions:
    - 怎么开启SSH
    - 安装openssh-server
    - 让别的电脑能远程登录这台
    - Unit ssh.service not found
    - 想用Xshell连Ubuntu要装什么
  answer: >-
    运行 `sudo apt install openssh-server`，开着防火墙的话再运行 `sudo ufw allow 22/tcp`。然后在另一台机器上用 `ssh user@address` 连接；地址用 `hostname -I` 查看。

- id: ssh-connect
  questions:
    - 怎么ssh登录服务器
    - ssh指定端口连接
    - 用pem密钥登录
    - 买了云主机怎么连上去
    - ssh命令格式
  answer: >-
    运行 `ssh user@server`；其他端口加 `-p 2222`，密钥文件加 `-i key.pem`。输入 `exit` 退出。

- id: ssh-keygen
  questions:
    - 怎么生成SSH密钥
    - ssh-keygen用法
    - 我的公钥在哪
    - GitHub要的ssh key怎么弄
    - 创建密钥对
  answer: >-
    运行 `ssh-keygen -t ed25519`；如果它问是否覆盖你还在用的密钥，请选否。只把公钥给别人，用 `cat ~/.ssh/id_ed25519.pub` 查看。

- id: ssh-copy-id
  questions:
    - 怎么设置ssh免密登录
    - 把公钥传到服务器
    - 每次ssh都要输密码好烦
    - authorized_keys怎么添加
    - 配置密钥登录
  answer: >-
    运行 `ssh-copy-id user@server`；还没有密钥就先用 `ssh-keygen -t ed25519` 生成。它会把你的公钥加到对方的 `~/.ssh/authorized_keys`。

- id: ssh-root
  questions:
    - ssh不能用root登录
    - 禁止root远程登录
    - PermitRootLogin怎么设
    - 怎么允许root连ssh
    - root密码对但ssh被拒
  answer: >-
    禁止 root 登录前，先确认另有 sudo 用户能用 SSH 登录，否则你会连不上机器。要禁止，把 `PermitRootLogin no` 写入 `/etc/ssh/sshd_config.d/00-local.conf` 并运行 `sudo systemctl restart ssh`。默认值 `prohibit-password` 只允许 root 用密钥登录，不接受密码。设为 `yes` 才允许 root 用密码登录，但密码可能被暴力破解。

- id: ssh-port
  questions:
    - 怎么修改SSH端口
    - 不想用22端口
    - 改了sshd端口不生效
    - 24.04换ssh端口
    - 让sshd监听2222
  answer: >-
    改错了会把自己锁在外面，所以在 `ssh -p 2222 user@server` 能连上之前不要关闭当前会话。把 `Port 2222` 写入 `/etc/ssh/sshd_config`，并运行 `sudo ufw allow 2222/tcp`。24.04 再运行 `sudo systemctl daemon-reload && sudo systemctl restart ssh.socket`；22.04 运行 `sudo systemctl restart ssh`。

- id: ssh-refused
  questions:
    - "ssh: connect to host port 22: Connection refused"
    - ssh连接被拒绝
    - ssh连不上
    - Xshell连不上虚拟机
    - 22端口拒绝连接
  answer: >-
    该端口上没有程序在监听。在服务器上运行 `sudo apt install openssh-server` 和 `sudo systemctl start ssh`，再用 `sudo ss -tlpn` 检查端口。

- id: ssh-timeout
  questions:
    - ssh连接超时
    - "port 22: Connection timed out"
    - ssh半天没反应
    - 云服务器远程不上
    - ssh提示No route to host
  answer: >-
    用 `ping -c 4 server` 确认地址正确且机器开着。再检查服务器上的 `sudo ufw status`，以及路由器或云安全组是否放行 22 端口。

- id: ssh-publickey
  questions:
    - Permission denied (publickey)
    - ssh密钥登录失败
    - 配了公钥还是登不上
    - 服务器拒绝了我的密钥
    - 免密登录不生效
  answer: >-
    运行 `ssh -v -i ~/.ssh/id_ed25519 user@server`，核对用户名和所用的密钥。公钥必须在该用户的 `~/.ssh/authorized_keys` 里，文件权限为 600，`~/.ssh` 为 700。

- id: ssh-host-changed
  questions:
    - REMOTE HOST IDENTIFICATION HAS CHANGED
    - Host key verification failed
    - 服务器重装后ssh报警告
    - 删除known_hosts里的旧记录
    - 主机指纹变了
  answer: >-
    如果知道密钥为什么变了（比如重装过），运行 `ssh-keygen -R server` 后重连。否则先向管理员核实新指纹，因为连接可能被人截获。

- id: scp-copy
  questions:
    - 怎么传文件到服务器
    - scp用法
    - 从远程主机下载文件
    - 两台Linux之间拷文件
    - 上传整个文件夹到云主机
  answer: >-
    上传用 `scp file.txt user@server:~/`，下载用 `scp user@server:file.txt .`，两者都会覆盖同名文件。文件夹加 `-r`，其他端口加 `-P 2222`。

- id: samba-share
  questions:
    - 怎么和Windows共享文件夹
    - 搭建samba
    - 局域网文件共享
    - smb.conf怎么配
    - 让同事的电脑访问我的目录
  answer: >-
    安装 `samba`，把 `[share]`、`path = /srv/share` 和 `read only = no` 分三行加到 `/etc/samba/smb.conf`。用 `sudo install -d -o $USER /srv/share` 创建该目录，再运行 `sudo smbpasswd -a $USER` 和 `sudo systemctl restart smbd`。在 Windows 里打开 `\\address\share`。

- id: ssh-no-password
  questions:
    - 怎么禁止SSH密码登录
    - ssh只允许密钥登录
    - 关闭ssh密码认证
    - 加固ssh服务器
    - PasswordAuthentication怎么关
  answer: >-
    密钥不可用时关掉密码登录会让你连不上机器，请先确认密钥能登录。把 `PasswordAuthentication no` 写入 `/etc/ssh/sshd_config.d/00-local.conf` 并运行 `sudo systemctl restart ssh`。先读到的值生效，所以文件名以 `00` 开头。测试时不要关闭当前会话。

- id: ssh-password-enable
  questions:
    - 怎么开启SSH密码登录
    - ssh恢复密码认证
    - 云服务器只能用密钥想改用密码
    - PasswordAuthentication yes不生效
    - 允许用密码连ssh
  answer: >-
    把 `PasswordAuthentication yes` 写入 `/etc/ssh/sshd_config.d/00-local.conf`（替换其中的 `no`），再运行 `sudo systemctl restart ssh`。先读到的值生效，所以它会盖过 cloud-init 的文件。请使用强密码。

- id: ssh-disable
  questions:
    - 怎么关闭SSH服务
    - 禁止sshd开机启动
    - ssh停了还在监听
    - 不想让别人ssh到我的电脑
    - 停用ssh服务器
  answer: >-
    如果这台机器只能远程访问，关闭 SSH 后你就连不上它了。运行 `sudo systemctl disable --now ssh.socket ssh.service`，或卸载 `openssh-server`。从本机连出去的 SSH 不受影响。

- id: ssh-exit
  questions:
    - 怎么退出SSH
    - 断开ssh连接
    - 从远程服务器登出
    - ssh卡住了退不出来
    - 结束ssh会话
  answer: >-
    输入 `exit` 或按 Ctrl+D。如果会话卡住了，先按回车，再在英文输入状态下输入 `~.` 即可断开。
