- id: samba-from-windows
  questions:
    - Windows怎么打开Ubuntu的samba共享
    - 把samba映射成网络驱动器
    - 共享配好了在win11上输什么地址
    - 资源管理器里访问Linux的共享目录
    - 想给Ubuntu的共享分个盘符
  answer: >-
    用 `hostname -I` 查到 Ubuntu 的地址，在文件资源管理器的地址栏输入 `\\ADDRESS\share`（换成你的共享名），再用 Samba 密码登录。想要盘符，就右键点“此电脑”，选择“映射网络驱动器”。

- id: samba-guest
  questions:
    - samba怎么设置免密访问
    - 匿名共享文件夹
    - smb共享不想要密码
    - samba开启访客模式
    - 让局域网里任何人都能读写共享
  answer: >-
    给该共享加上 `guest ok = yes`，需要写入再加 `read only = no` 和 `force user = alice`，然后重启 `smbd`。网络上的任何人都能进入，不过较新的 Windows 会拒绝访客登录。

- id: ftp-client
  questions:
    - FTP客户端推荐
    - 有没有类似Xftp或WinSCP的软件
    - 安装FileZilla
    - 想用图形界面连sftp
    - Ubuntu怎么连别人的ftp
  answer: >-
    安装 `filezilla`，它支持 FTP、FTPS 和 SFTP。“文件”也可以：按 Ctrl+L，输入 `sftp://user@server`。在终端里用 `lftp`。

- id: cifs-errors
  questions:
    - 挂载cifs共享失败
    - "mount error(13): Permission denied"
    - "mount error(95): Operation not supported"
    - "mount error(112): Host is down"
    - 老NAS的smb挂载不上
  answer: >-
    `sudo dmesg | tail` 会给出原因。错误 13 表示用户名、密码或域不对；95 或 112 通常是协议版本不匹配，可以试 `vers=2.0`，旧设备则用不安全的 `vers=1.0`。
