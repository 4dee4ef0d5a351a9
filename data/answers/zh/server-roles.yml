- id: domain-point
  questions:
    - 怎么把域名解析到我的服务器
    - 买了域名怎么用到云主机上
    - A记录怎么添加
    - www的解析怎么配
    - 在域名商那里要填什么记录
  answer: >-
    在域名注册商或 DNS 服务商处添加一条指向服务器公网地址的 A 记录，并为 `www` 添加 CNAME。用 `dig +short example.com` 检查，再把两个域名都加到 Web 服务器的站点配置里。

- id: own-cloud
  questions:
    - 怎么搭建私有云盘
    - 安装Nextcloud
    - 想自己建个网盘
    - 用旧电脑做个人云存储
    - 自建网盘用什么软件
  answer: >-
    运行 `sudo snap install nextcloud`，然后在浏览器里打开服务器的地址，创建管理员账号。对公网开放之前先配置好 HTTPS。

- id: server-monitoring
  questions:
    - 服务器监控用什么工具
    - 想监控多台机器的状态
    - 服务器出问题时怎么收到告警
    - 有没有能看历史曲线的监控
    - Zabbix和Prometheus适合什么场景
  answer: >-
    简单的图表用 `munin`，告警和自动重启用 `monit`，机器多则用 `prometheus` 或 Zabbix。实时查看可运行 `glances` 或 `htop`。
