- id: iptables-basics
  questions:
    - iptables规则怎么写
    - iptables入门
    - 用iptables放行一个网段
    - iptables规则的匹配顺序
    - 默认策略改成DROP前要注意什么
  answer: >-
    规则按顺序匹配，写法如 `sudo iptables -A INPUT -s 192.168.1.0/24 -j ACCEPT`，`!` 表示对匹配条件取反。设置 DROP 策略之前，先放行回环接口、已建立的连接和 SSH。详见 help.ubuntu.com/community/IptablesHowTo。

- id: iptables-redirect
  questions:
    - 怎么把80端口转发到8080
    - iptables端口转发
    - 把本机端口转到另一台机器
    - DNAT规则怎么写
    - 用防火墙做端口重定向
  answer: >-
    运行 `sudo iptables -t nat -A PREROUTING -p tcp --dport 80 -j REDIRECT --to-ports 8080`，并从另一台机器测试。要转到别的主机，请用 `-j DNAT --to-destination ADDRESS:PORT`，并开启 IP 转发。

- id: vpn-corporate
  questions:
    - 怎么连公司的GlobalProtect
    - Ubuntu上连飞塔VPN
    - openconnect用法
    - 学校的Pulse Secure在Linux上怎么连
    - 单位的F5 VPN用什么客户端
  answer: >-
    试试 `openconnect`，如 `sudo openconnect --protocol=gp vpn.example.com`；其他协议还有 `nc`、`pulse`、`f5` 和 `fortinet`。通过浏览器登录的方式可能需要厂商自己的客户端。
