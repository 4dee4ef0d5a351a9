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
    - ssh连接被拒绝
    - "ssh: connect to host port 22: Connection refused"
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
    - ssh密钥登录失败
    - Permission denied (publickey)
    - 配了公钥还是登不上
    - 服务器拒绝了我的密钥
    - 免密登录不生效
  answer: >-
    运行 `ssh -v -i ~/.ssh/id_ed25519 user@server`，核对用户名和所用的密钥。公钥必须在该用户的 `~/.ssh/authorized_keys` 里，文件权限为 600，`~/.ssh` 为 700。

- id: ssh-host-changed
  questions:
    - 服务器重装后ssh报警告
    - REMOTE HOST IDENTIFICATION HAS CHANGED
    - Host key verification failed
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

- id: ssh-key-perms
  questions:
    - ssh私钥的权限应该是多少
    - "WARNING: UNPROTECTED PRIVATE KEY FILE!"
    - Permissions 0644 for id_rsa are too open
    - pem文件提示权限太开放
    - .ssh目录的权限怎么设
  answer: >-
    对提示中的文件运行 `chmod 600`，如 `chmod 600 ~/.ssh/id_ed25519`，再运行 `chmod 700 ~/.ssh`。它们还必须属于你本人。

- id: ssh-config
  questions:
    - ssh的config文件怎么写
    - 给服务器起个ssh别名
    - 每次都要敲IP和用户名太麻烦
    - 保存ssh连接信息
    - 不同主机用不同的密钥
  answer: >-
    在 `~/.ssh/config` 里写上 `Host web`，接着写 `HostName example.com`、`User alice` 和 `IdentityFile ~/.ssh/id_ed25519`，各占一行。之后用 `ssh web` 就能连接。

- id: ssh-keepalive
  questions:
    - ssh一会儿不动就断开
    - 怎么让SSH保持连接
    - "client_loop: send disconnect: Broken pipe"
    - ssh心跳怎么设置
    - 远程终端放着不管老掉线
  answer: >-
    在你自己电脑的 `~/.ssh/config` 顶部加上 `ServerAliveInterval 60`。要退出卡住的会话，按回车再输入 `~.`。

- id: ssh-tunnel
  questions:
    - 怎么建立SSH隧道
    - ssh本地端口转发
    - 把服务器的端口映射到本机
    - ssh -L用法
    - 想在本地浏览器打开服务器上的jupyter
  answer: >-
    运行 `ssh -N -L 8080:localhost:80 user@server`，之后本机的 `localhost:8080` 就会连到服务器的 80 端口。`-R` 是反方向转发，`-D 1080` 则提供 SOCKS 代理。

- id: ssh-jump
  questions:
    - 怎么通过跳板机ssh
    - ProxyJump怎么配
    - 经过堡垒机连内网服务器
    - ssh -J用法
    - 要登录两次才能到目标机器想一步到位
  answer: >-
    运行 `ssh -J user@bastion user@target`。想长期使用，就在 `~/.ssh/config` 里目标主机的条目下加上 `ProxyJump user@bastion`。

- id: ssh-x11
  questions:
    - 怎么通过ssh运行图形程序
    - 开启X11转发
    - 让服务器上的窗口显示在本地
    - ssh -X用法
    - X11Forwarding怎么配置
  answer: >-
    用 `ssh -X user@server` 连接后启动程序。服务器需要 `xauth` 软件包和 `X11Forwarding yes`，后者是 Ubuntu 的默认设置。

- id: ssh-old-algorithm
  questions:
    - ssh连老设备提示找不到匹配的主机密钥类型
    - "no matching host key type found. Their offer: ssh-rsa"
    - 怎么重新启用ssh-rsa
    - 升级22.04后ssh连不上旧交换机
    - 开发板只支持ssh-rsa算法
  answer: >-
    运行 `ssh -o HostKeyAlgorithms=+ssh-rsa -o PubkeyAcceptedAlgorithms=+ssh-rsa user@host`。这种算法较弱，所以只对那台设备启用。

- id: ssh-restart
  questions:
    - 怎么重启SSH服务
    - 改完sshd_config怎么生效
    - 重启sshd会断开当前连接吗
    - 检查sshd配置有没有错
    - Ubuntu的服务名是ssh还是sshd
  answer: >-
    先用 `sudo sshd -t` 检查配置，再运行 `sudo systemctl restart ssh`；在 Ubuntu 上服务名是 `ssh`。已打开的会话不会断开。

- id: rsync-remote
  questions:
    - 怎么用rsync同步到远程服务器
    - 两台机器同步目录
    - 往服务器传大文件想断点续传
    - 只上传有变化的文件
    - rsync走ssh的写法
  answer: >-
    运行 `rsync -avP folder/ user@server:folder/`，它会覆盖服务器上内容不同的文件，中断后重新运行即可续传。末尾的斜杠表示文件夹里的内容。加 `-n` 可先试运行。

- id: ftp-server
  questions:
    - 怎么搭建FTP服务器
    - 安装vsftpd
    - 开个ftp给别人传文件
    - vsftpd怎么允许上传
    - Ubuntu开启ftp服务
  answer: >-
    运行 `sudo apt install vsftpd`，需要上传就在 `/etc/vsftpd.conf` 里设置 `write_enable=YES`，再重启 `vsftpd`。普通 FTP 会明文传输密码，所以最好用 `openssh-server` 自带的 SFTP。

- id: smb-browse
  questions:
    - Ubuntu怎么访问Windows的共享文件夹
    - 打开smb地址
    - 连NAS上的共享目录
    - 文件管理器里怎么进公司的共享盘
    - 列出对方有哪些smb共享
  answer: >-
    在“文件”里按 Ctrl+L，输入 `smb://server/share`。在终端里，`smbclient -L //server -U alice` 可列出共享。

- id: nfs-server
  questions:
    - 怎么搭建NFS服务器
    - /etc/exports怎么写
    - 用nfs把目录共享出去
    - 给开发板配nfs服务
    - 安装nfs服务端
  answer: >-
    安装 `nfs-kernel-server`，把 `/srv/share 192.168.1.0/24(rw,sync,no_subtree_check)` 加到 `/etc/exports` 里，再运行 `sudo exportfs -ra`。用 `sudo exportfs -v` 检查。

- id: nfs-mount
  questions:
    - 怎么挂载NFS
    - nfs客户端怎么用
    - 开机自动挂载nfs目录
    - 把NAS的nfs共享挂到本地
    - mount -t nfs的写法
  answer: >-
    安装 `nfs-common`，然后运行 `sudo mkdir -p /mnt/share` 和 `sudo mount -t nfs server:/srv/share /mnt/share`。想长期保留，就把 `server:/srv/share /mnt/share nfs defaults,nofail 0 0` 加到 `/etc/fstab` 里。

- id: ssh-reverse
  questions:
    - 没有公网IP怎么远程连家里的电脑
    - ssh反向隧道
    - 用ssh做内网穿透
    - 想从外面连NAT后面的机器
    - 借助云服务器连内网主机
  answer: >-
    在那台机器上运行 `ssh -N -R 2222:localhost:22 user@public-server`；之后在公网服务器上用 `ssh -p 2222 user@localhost` 就能连到它。没有服务器的话，用 Tailscale 更简单。

- id: ssh-password-denied
  questions:
    - ssh密码正确却登录不上
    - Permission denied, please try again.
    - Xshell提示SSH服务器拒绝了密码
    - ssh一直让我重输密码
    - 同一个密码本机能登录ssh就不行
  answer: >-
    写明远程账号，如 `ssh alice@server`；root 默认不能用密码登录。在服务器上，`sudo journalctl -u ssh -e` 会给出原因，比如某条 `AllowUsers` 规则。
