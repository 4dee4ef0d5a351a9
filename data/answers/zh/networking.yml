- id: ip-local
  questions:
    - 怎么查看IP地址
    - 本机ip
    - 内网地址是多少
    - Linux里对应ipconfig的命令
    - 查这台机器在局域网的地址
  answer: >-
    运行 `hostname -I`，或用 `ip -br addr` 查看每个网卡的地址。

- id: ip-public
  questions:
    - 怎么查公网IP
    - 外网ip是多少
    - 查出口地址
    - 命令行看对外的IP
    - 别人看到的我的IP是什么
  answer: >-
    运行 `curl https://ifconfig.me`，它会询问一个外部服务。在路由器后面时，结果与 `hostname -I` 显示的内网地址不同。

- id: mac-address
  questions:
    - 怎么查看MAC地址
    - 网卡物理地址
    - 网卡叫什么名字
    - 列出网络接口
    - 网管要我的mac
  answer: >-
    运行 `ip -br link`，会列出每个网卡的名称、状态和 MAC 地址；有线网卡通常以 `en` 开头，无线以 `wl` 开头。

- id: ifconfig-missing
  questions:
    - "ifconfig: command not found"
    - 找不到ifconfig命令
    - netstat用不了
    - 装net-tools
    - ifconfig被什么代替了
  answer: >-
    用 `ip addr` 代替 `ifconfig`，用 `ss -tulpn` 代替 `netstat`。想用旧命令就运行 `sudo apt install net-tools`。

- id: static-ip
  questions:
    - 怎么设置静态IP
    - 固定ip地址
    - 每次重启IP都变
    - netplan手动配置地址
    - 修改服务器的IP和网关
  answer: >-
    地址写错会断开 SSH，远程机器请先确保能用控制台。在 `/etc/netplan/` 的配置文件里给网卡写上 `dhcp4: false`、`addresses: [192.168.1.50/24]`、`routes: [{to: default, via: 192.168.1.1}]` 和 `nameservers: {addresses: [1.1.1.1]}`（地址换成你的，国内 DNS 可用 223.5.5.5），再运行 `sudo netplan try`。如果没有禁用 cloud-init 的网络配置，`50-cloud-init.yaml` 可能会被它改回去。桌面版在“设置”的“网络”里把 IPv4 改为手动。

- id: network-restart
  questions:
    - 怎么重启网络
    - 重启网卡
    - Unit network.service not found
    - 改完网络配置怎么生效
    - 重启NetworkManager
  answer: >-
    桌面版运行 `sudo systemctl restart NetworkManager`，服务器运行 `sudo netplan apply`。两者都可能断开 SSH 连接。

- id: network-diagnose
  questions:
    - 上不了网
    - 插着网线没网络
    - Network is unreachable
    - 网络不通怎么排查
    - ping不通外网
  answer: >-
    用 `ip -br addr` 看有没有地址，用 `ip route` 看有没有默认路由，再运行 `ping -c 4 1.1.1.1`（国内可换成 223.5.5.5）。如果能通而 `ping -c 4 ubuntu.com` 不通，就是 DNS 的问题。

- id: dns-failure
  questions:
    - Temporary failure in name resolution
    - 域名解析失败
    - 能ping通IP但打不开网站
    - 暂时不能解析域名
    - Could not resolve host
  answer: >-
    运行 `sudo systemctl restart systemd-resolved`，并确认 `resolvectl status` 列出了 DNS 服务器。临时换一个可运行 `sudo resolvectl dns enp3s0 1.1.1.1`（换成你的网卡名，国内可用 223.5.5.5）。如果 `ping 1.1.1.1` 也不通，多半是网络本身断了。

- id: dns-change
  questions:
    - 怎么修改DNS
    - 换DNS服务器
    - resolv.conf重启就被还原
    - 想用114或阿里的dns
    - 永久设置nameserver
  answer: >-
    桌面版在连接的 IPv4 设置里关闭自动 DNS，填入 `1.1.1.1`（国内可用 223.5.5.5）。服务器把 `nameservers: {addresses: [1.1.1.1]}`（使用 DHCP 时还有 `dhcp4-overrides: {use-dns: false}`）加到 `/etc/netplan/` 里的网卡下，再运行 `sudo netplan try`。不要改 `/etc/resolv.conf`，它是自动生成的。

- id: hosts-file
  questions:
    - 怎么修改hosts
    - hosts文件在哪
    - 把域名指到某个IP
    - 本地屏蔽一个网站
    - 改完hosts怎么生效
  answer: >-
    运行 `sudo nano /etc/hosts`，加一行，如 `192.168.1.50 myserver`；地址写 `0.0.0.0` 可屏蔽该域名。保存后立即生效，可用 `getent hosts myserver` 检查。

- id: ports-listening
  questions:
    - 怎么查看监听的端口
    - 本机开了哪些端口
    - 查看网络连接
    - ss命令用法
    - 服务跑在哪个端口上
  answer: >-
    运行 `sudo ss -tulpn` 列出监听的端口及对应程序。`sudo ss -tp` 显示已建立的连接。

- id: port-in-use
  questions:
    - 端口被占用
    - Address already in use
    - 谁占了8080
    - 杀掉占用端口的进程
    - 地址已在使用
  answer: >-
    运行 `sudo lsof -i :8080`（换成你的端口）查看程序及其 PID。停掉那个服务或运行 `kill PID`，也可以换个端口。

- id: port-test
  questions:
    - 怎么测试端口通不通
    - telnet测端口
    - 对方的端口开没开
    - nc检测连通性
    - 能ping通但不知道443能不能连
  answer: >-
    运行 `nc -zv -w 5 example.com 443`。提示 refused 通常是没有程序在监听，超时通常是被防火墙拦了。

- id: ufw-enable
  questions:
    - 怎么开启防火墙
    - 启用ufw
    - Ubuntu有防火墙吗
    - 防火墙显示inactive
    - 开防火墙会不会断ssh
  answer: >-
    运行 `sudo ufw enable` 即可，但远程机器一定要先运行 `sudo ufw allow 22/tcp`，否则会连不上 SSH。它默认拦截入站连接，允许出站连接。

- id: ufw-allow
  questions:
    - 怎么开放端口
    - 防火墙放行8080
    - ufw添加规则
    - 端口被防火墙挡了
    - 一次开一段端口
  answer: >-
    运行 `sudo ufw allow 8080/tcp`，换成你的端口；也可以写 `80,443/tcp` 或 `6000:6010/tcp`。撤销用 `sudo ufw delete allow 8080/tcp`。

- id: ufw-disable
  questions:
    - 怎么关闭防火墙
    - 停用ufw
    - 临时把防火墙关了
    - 不想要防火墙
    - 永久禁用防火墙
  answer: >-
    运行 `sudo ufw disable`。规则会保留，`sudo ufw enable` 可重新开启。

- id: proxy-env
  questions:
    - 终端怎么设置代理
    - 配置http_proxy
    - 命令行不走代理
    - 设置代理环境变量
    - 公司内网要通过代理上网
  answer: >-
    运行 `export http_proxy=http://proxy.example.com:8080 https_proxy=http://proxy.example.com:8080`。想对所有用户长期生效，把两项分行写入 `/etc/environment`。取消用 `unset http_proxy https_proxy`。

- id: ufw-status
  questions:
    - 怎么查看防火墙状态
    - 防火墙开着吗
    - 列出ufw规则
    - 查看iptables规则
    - 防火墙放行了哪些端口
  answer: >-
    运行 `sudo ufw status verbose`。要看底层规则（包括 Docker 添加的），运行 `sudo iptables -L -n -v`。

- id: ufw-close-port
  questions:
    - 怎么关闭端口
    - 把开放的端口关掉
    - 防火墙封掉443端口
    - 不想让外面访问这个端口
    - 取消放行端口
  answer: >-
    关闭 SSH 端口会让你连不上远程机器，请核对端口号。运行 `sudo ufw delete allow 443/tcp`（照添加时的规则写），再用 `sudo ufw status` 检查。ufw 开启时会拦下没有放行规则的入站端口，Docker 发布的端口除外。

- id: ufw-delete
  questions:
    - 怎么删除防火墙规则
    - ufw delete用法
    - ufw规则加错了
    - 按编号删ufw规则
    - 去掉一条防火墙规则
  answer: >-
    删除 SSH 的规则会让你连不上远程机器，请核对编号。运行 `sudo ufw status numbered`，再运行 `sudo ufw delete NUMBER`。每删一条编号都会变，IPv6 规则是单独列出的。

- id: proxy-remove
  questions:
    - 怎么关闭代理
    - 取消代理环境变量
    - 清除http_proxy
    - 代理软件关了还在走代理
    - 删掉以前设的代理
  answer: >-
    运行 `unset http_proxy https_proxy all_proxy HTTP_PROXY HTTPS_PROXY ALL_PROXY` 可在当前终端取消。要永久取消，在“设置”的“网络”里关闭代理，删掉 `/etc/environment`、`~/.bashrc` 和 `/etc/apt/apt.conf.d/` 里的相关行，再重新登录。

- id: static-ip-undo
  questions:
    - 怎么从静态IP改回DHCP
    - 改回自动获取IP
    - 取消固定IP
    - 不想用手动IP了
    - 恢复动态IP
  answer: >-
    地址可能改变并断开 SSH，远程机器请先确保能用控制台。桌面版把连接的 IPv4 方式改为“自动 (DHCP)”，清空地址后重新连接。服务器在 `/etc/netplan/` 的文件里设 `dhcp4: true`，去掉 `addresses`、`routes` 和 `nameservers`，再运行 `sudo netplan apply`。

- id: dns-reset
  questions:
    - 怎么恢复默认DNS
    - DNS改回自动获取
    - 撤销DNS修改
    - 删掉自定义的DNS
    - 重新用路由器的DNS
  answer: >-
    桌面版打开连接的 IPv4 设置，清空 DNS 栏，打开“自动”后重新连接。使用 DHCP 的服务器，从 `/etc/netplan/` 的文件里去掉 `nameservers` 和 `use-dns: false`（`dhcp4-overrides` 下没有别的设置就一并去掉），再运行 `sudo netplan try`。用 `resolvectl status` 检查。
