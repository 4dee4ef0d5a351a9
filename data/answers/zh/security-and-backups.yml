- id: backup-home
  questions:
    - 怎么备份文件
    - 备份home目录
    - 把资料备份到移动硬盘
    - rsync增量备份
    - 重装前怎么保住个人数据
  answer: >-
    运行 `rsync -a --info=progress2 ~/ /media/$USER/DRIVE/backup/`（`DRIVE` 换成你的硬盘名），它会用当前文件覆盖备份里的旧副本。再次运行只复制变化的部分。要保留权限请用 ext4 格式的硬盘。

- id: server-harden
  questions:
    - 新服务器怎么做安全加固
    - 刚买的云主机要做哪些安全设置
    - 怎么防止服务器被黑
    - 公网机器的基本防护
    - VPS上线前的安全清单
  answer: >-
    用 `sudo apt update && sudo apt upgrade` 安装更新，使用带 SSH 密钥的 sudo 用户，并关闭 SSH 密码登录。然后运行 `sudo ufw allow 22/tcp && sudo ufw enable`，并把备份存放在别处。

- id: fail2ban
  questions:
    - 怎么防止SSH暴力破解
    - 安装fail2ban
    - 天天有人爆破我的服务器密码
    - 自动封禁多次登录失败的IP
    - fail2ban怎么看封了谁
  answer: >-
    运行 `sudo apt update && sudo apt install fail2ban`，它默认就会保护 SSH，用 `sudo fail2ban-client status sshd` 查看状态。用 `sudo fail2ban-client unban ADDRESS` 解封。只允许密钥登录是更强的防护。

- id: failed-logins
  questions:
    - 怎么查看登录失败的记录
    - 有没有人在试我的密码
    - 查ssh认证失败的日志
    - 哪些IP尝试登录过但没成功
    - 查看sudo执行过的命令
  answer: >-
    运行 `sudo journalctl -u ssh | grep -E 'Failed|Invalid'` 查看 SSH 的登录尝试。`sudo journalctl -t sudo` 显示通过 sudo 运行过的命令。

- id: compromised
  questions:
    - 服务器被入侵了怎么办
    - 中了挖矿病毒
    - 机器被黑了怎么处理
    - 云厂商通知我主机有木马
    - 被人植入后门还能清干净吗
  answer: >-
    稳妥的办法是重装，这会清除系统，所以先断开网络，保存好数据和日志。在干净的设备上更换密码和密钥。`rkhunter` 之类的扫描工具无法证明系统是干净的。

- id: cve-check
  questions:
    - 怎么确认某个漏洞已经修复
    - 查系统受不受某个CVE影响
    - 漏扫说OpenSSH版本太低有漏洞
    - 版本号没变是不是就没打补丁
    - 按CVE编号检查补丁
  answer: >-
    运行 `pro fix --dry-run CVE-2024-6387`，换成你要查的 CVE 编号，或在 `apt changelog PACKAGE` 里搜索它。Ubuntu 会把修复移植到旧版本，所以看起来旧的版本可能已经打过补丁。

- id: cert-self-signed
  questions:
    - 怎么生成自签名证书
    - 用openssl生成https证书
    - 本地测试需要一张ssl证书
    - 给localhost签个证书
    - 自己签一张证书的命令
  answer: >-
    运行 `openssl req -x509 -newkey rsa:2048 -nodes -days 365 -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost`，它会覆盖当前目录里已有的 `key.pem` 和 `cert.pem`。在你信任该证书之前，浏览器会发出警告。

- id: cert-verify-failed
  questions:
    - curl提示证书验证失败
    - "SSL certificate problem: unable to get local issuer certificate"
    - wget说无法验证证书
    - CERTIFICATE_VERIFY_FAILED
    - 访问https都报证书错误
    - apt update提示证书验证失败
    - 'Certificate verification failed: The certificate is NOT trusted'
    - 换了https的源之后报证书错误
    - apt说镜像站证书不受信任
    - 更新时Could not handshake证书校验出错
  answer: >-
    先确认 `date` 显示的时间正确，再运行 `sudo apt install --reinstall ca-certificates`。如果只有一个网站失败，多半是它的证书有问题；通过公司代理上网则要添加公司的 CA 证书。

- id: cert-trust
  questions:
    - 怎么添加受信任的CA证书
    - 导入公司的根证书
    - 让系统信任自签名证书
    - crt证书怎么安装
    - update-ca-certificates用法
  answer: >-
    把 PEM 格式、以 `.crt` 结尾的证书复制到 `/usr/local/share/ca-certificates/`，然后运行 `sudo update-ca-certificates`。浏览器可能还需要在自己的设置里导入。

- id: timeshift
  questions:
    - 怎么创建系统还原点
    - Timeshift怎么用
    - 折腾之前想给系统做个快照
    - Ubuntu有系统还原功能吗
    - 安装timeshift
  answer: >-
    可以用 Timeshift，但要注意恢复快照会覆盖此后的所有系统改动。运行 `sudo apt install timeshift`，打开后点击“创建”。它默认不包含你的个人文件，这些要另外备份。

- id: timeshift-restore
  questions:
    - 怎么恢复Timeshift快照
    - 把系统回滚到之前的快照
    - 进不了系统怎么用timeshift还原
    - 命令行恢复timeshift
    - 系统搞坏了想退回还原点
  answer: >-
    恢复会覆盖快照之后的所有系统改动。在 Timeshift 里选中快照并点击“恢复”，或运行 `sudo timeshift --restore`。如果 Ubuntu 无法启动，就在启动 U 盘环境里安装 Timeshift，从那里恢复。

- id: clamav
  questions:
    - Ubuntu上怎么查杀病毒
    - ClamAV怎么用
    - 装个杀毒软件
    - 想扫描一个文件夹有没有毒
    - freshclam提示被锁定
  answer: >-
    安装 `clamav`（想要图形界面就装 `clamtk`），运行 `clamscan -ri FOLDER`。有个服务会自动更新病毒库，所以手动运行 `freshclam` 会提示被锁定。
