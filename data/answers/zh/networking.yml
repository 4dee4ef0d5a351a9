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
    - 找不到ifconfig命令
    - "ifconfig: command not found"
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
    - 域名解析失败
    - Temporary failure in name resolution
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
    - 怎么取消apt的代理
    - apt一直去连127.0.0.1:7890
    - apt还在用以前的代理地址
    - apt的代理配置藏在哪
    - apt update提示连不上早就不用的代理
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

- id: gateway
  questions:
    - 怎么查看默认网关
    - 网关地址是多少
    - 查路由器的IP
    - 命令行看gateway
    - 不知道网关该填什么
  answer: >-
    运行 `ip route`。`default via` 后面的地址就是网关，通常是路由器。

- id: ping-missing
  questions:
    - ping：未找到命令
    - 容器里没有ping
    - ping在哪个软件包里
    - "ip: command not found"
    - 最小化安装后ping和ip命令都没有
  answer: >-
    运行 `sudo apt update && sudo apt install iputils-ping iproute2`，如果你是 root 就去掉 `sudo`。最小化安装和容器里默认没有它们。

- id: static-ip-desktop
  questions:
    - 桌面版怎么在设置里配固定IP
    - 图形界面设置静态地址
    - IPv4改成手动该怎么填
    - 不用命令给WiFi指定IP
    - 子网掩码在设置的哪里改
  answer: >-
    在“设置”的“网络”或“Wi-Fi”里点击连接旁的齿轮，打开 IPv4 并选择“手动”。填入本网络中未被占用的地址和子网掩码（通常是 255.255.255.0），网关和 DNS 填路由器的地址。应用后把连接关掉再打开。

- id: netplan-about
  questions:
    - 网络配置文件在哪
    - netplan是什么
    - 找不到network-scripts目录
    - Ubuntu的网卡配置在哪个文件
    - netplan try是干什么的
  answer: >-
    Ubuntu 的网络设置是 `/etc/netplan/` 里的 YAML 文件。修改后运行 `sudo netplan try`，两分钟内不确认就会回滚。`sudo netplan get` 显示合并后的设置。

- id: netplan-yaml
  questions:
    - netplan apply报格式错误
    - "Invalid YAML: inconsistent indentation"
    - netplan的缩进怎么写才对
    - 检查netplan配置的语法
    - netplan提示不能用tab
  answer: >-
    只用空格缩进，同一层级的键要对齐，每个冒号后面加一个空格。`sudo netplan generate` 会检查文件并指出出错的行，但不会应用配置。

- id: netplan-cloud-init
  questions:
    - netplan配置重启后被还原
    - 50-cloud-init.yaml总被覆盖
    - 禁止cloud-init管理网络
    - 改好的网卡配置文件一重启就变回去
    - 谁改写了我的netplan文件
  answer: >-
    把 `network: {config: disabled}` 写入 `/etc/cloud/cloud.cfg.d/99-disable-network-config.cfg`，cloud-init 就不会再改写你的 netplan 文件。

- id: dns-show
  questions:
    - 怎么查看当前用的DNS
    - 我的dns服务器是哪个
    - resolv.conf里为什么是127.0.0.53
    - 查网卡实际的DNS地址
    - resolvectl status是看什么的
  answer: >-
    运行 `resolvectl status`。`/etc/resolv.conf` 里的 `127.0.0.53` 只是本地缓存，它会把查询转发给该命令列出的服务器。

- id: dns-flush
  questions:
    - 怎么清除DNS缓存
    - 刷新dns
    - Linux里对应ipconfig /flushdns的命令
    - 域名改了解析本机还是旧IP
    - 清空域名解析缓存
  answer: >-
    运行 `sudo resolvectl flush-caches`。浏览器有自己的缓存，所以也要重启浏览器。

- id: port-localhost-only
  questions:
    - 服务本机能访问别的电脑访问不了
    - localhost能打开换成IP就不行
    - 程序只监听了127.0.0.1
    - 怎么让局域网的人访问我的服务
    - 监听0.0.0.0和127.0.0.1有什么区别
  answer: >-
    运行 `sudo ss -tlpn`：监听 `127.0.0.1` 的程序只能本机访问，要把它配置为 `0.0.0.0`。然后，如果可以安全地对外开放，就放行端口，如 `sudo ufw allow 8080/tcp`。

- id: ufw-allow-from
  questions:
    - 怎么只允许某个IP访问端口
    - ufw设置IP白名单
    - 端口只对内网网段开放
    - 防火墙按来源地址放行
    - 22端口只想让公司的IP连
  answer: >-
    运行 `sudo ufw allow from 192.168.1.0/24 to any port 22 proto tcp`，换成你的地址或网段。然后去掉该端口上范围更宽的规则。

- id: ufw-block
  questions:
    - 怎么封禁一个IP
    - ufw拉黑某个地址
    - 有个IP一直在攻击想屏蔽掉
    - ufw deny了某个IP却不生效
    - 禁止指定IP访问服务器
  answer: >-
    运行 `sudo ufw prepend deny from 203.0.113.5`，它会把这条规则放在放行规则之前。用 `sudo ufw delete deny from 203.0.113.5` 撤销。

- id: lan-scan
  questions:
    - 怎么查看局域网里有哪些设备
    - 扫描自家网段的在线主机
    - 不知道树莓派的IP
    - 内网哪些IP被占用了
    - 看看谁连着我家的网
  answer: >-
    安装 `nmap` 后运行 `sudo nmap -sn 192.168.1.0/24`，网段换成 `ip route` 显示的你自己的网络。`ip neigh` 不用扫描就能显示最近见过的设备。

- id: speed-test
  questions:
    - 命令行怎么测网速
    - 测服务器的带宽
    - speedtest怎么用
    - iperf3测内网速度
    - 想知道宽带实际能跑多少
  answer: >-
    安装 `speedtest-cli` 并运行 `speedtest-cli`。要测你自己的两台机器之间的速度，在一台上运行 `iperf3 -s`，另一台上运行 `iperf3 -c ADDRESS`。

- id: bandwidth-monitor
  questions:
    - 怎么查看哪个进程占用带宽
    - 实时查看网络流量
    - 什么程序在偷跑流量
    - nethogs和iftop怎么用
    - 带宽跑满了想查是谁
  answer: >-
    安装 `nethogs` 后运行 `sudo nethogs`，可按程序查看流量。`iftop` 则按连接显示。

- id: tcpdump
  questions:
    - 怎么抓包
    - tcpdump用法
    - 抓某个端口的数据包
    - 抓包存成文件给Wireshark看
    - 想确认请求有没有到服务器
  answer: >-
    运行 `sudo tcpdump -ni any port 80`，按 Ctrl+C 停止。加上 `-w capture.pcap` 可保存成文件供 Wireshark 查看。

- id: ipv6-disable
  questions:
    - 怎么禁用IPv6
    - 永久关闭ipv6
    - 不想要IPv6地址
    - 临时把v6关掉
    - netplan里停用IPv6
  answer: >-
    运行 `sudo sysctl -w net.ipv6.conf.all.disable_ipv6=1`，改用 `=0` 即可撤销。要一直关闭，桌面版运行 `nmcli connection modify NAME ipv6.method disabled`，或在 netplan 里设置 `link-local: []` 和 `accept-ra: false`。

- id: route-add
  questions:
    - 怎么添加静态路由
    - ip route add用法
    - 加的路由重启就没了
    - 让某个网段走指定网关
    - netplan配置永久路由
  answer: >-
    运行 `sudo ip route add 10.0.0.0/24 via 192.168.1.254`，重启前有效。想长期保留，就在 netplan 里把 `{to: 10.0.0.0/24, via: 192.168.1.254}` 加到该接口的 `routes` 列表中。

- id: curl-request
  questions:
    - 怎么用curl发POST请求
    - 命令行测试接口
    - curl发送json
    - 查看HTTP响应头
    - 终端里发个http请求
  answer: >-
    运行 `curl -i https://example.com` 可看到响应头和正文。要提交 JSON，加上 `-H 'Content-Type: application/json' -d '{"key":"value"}'`。

- id: network-unmanaged
  questions:
    - 有线网络显示未托管
    - nmcli里网卡是unmanaged
    - 右上角的有线图标不见了
    - NetworkManager不接管网卡
    - ens33未托管怎么办
  answer: >-
    运行 `nmcli networking on`。如果仍是未托管，在 `/etc/netplan/` 的文件里 `network:` 下设置 `renderer: NetworkManager`，再运行 `sudo netplan apply`，这可能会断开 SSH 连接。

- id: wake-on-lan
  questions:
    - 怎么开启网络唤醒
    - WOL怎么设置
    - 想远程开机
    - 从另一台电脑发唤醒包
    - 网卡的唤醒设置重启后失效
  answer: >-
    先在 BIOS 设置里开启，再安装 `ethtool` 并运行 `sudo ethtool -s enp3s0 wol g`；在 netplan 里写 `wakeonlan: true` 可长期保留。在另一台机器上安装 `wakeonlan`，带上 MAC 地址运行。

- id: wireguard
  questions:
    - 怎么连接WireGuard
    - 导入wg0.conf
    - wireguard客户端怎么配
    - 让wg-quick开机启动
    - 公司给了个WireGuard配置文件
  answer: >-
    桌面版运行 `nmcli connection import type wireguard file wg0.conf`，再用 `nmcli connection up wg0` 连接，改成 `down` 则断开。服务器上安装 `wireguard`，把文件存为 `/etc/wireguard/wg0.conf`，再运行 `sudo systemctl enable --now wg-quick@wg0`。

- id: openvpn
  questions:
    - 命令行怎么连OpenVPN
    - ovpn文件怎么用
    - 安装openvpn客户端
    - 服务器上要连公司的OpenVPN
    - 终端里的openvpn怎么断开
  answer: >-
    安装 `openvpn` 后运行 `sudo openvpn --config client.ovpn`。按 Ctrl+C 断开。
