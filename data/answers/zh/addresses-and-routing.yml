- id: ping-use
  questions:
    - ping命令怎么用
    - 只ping四次
    - 设置ping的超时时间
    - 带http的网址为什么ping不了
    - 测一下到某台主机的延迟
  answer: >-
    运行 `ping -c 4 example.com`，只写主机名或地址，不要带 `http://` 或路径。不加 `-c` 时它会一直运行，直到你按 Ctrl+C。`-W 5` 表示最多等五秒回复。

- id: route-table
  questions:
    - 怎么查看路由表
    - ip route的输出怎么看
    - 路由表里网关是0.0.0.0是什么意思
    - 多条路由会先匹配哪条
    - 看不懂route命令的结果
  answer: >-
    运行 `ip route`：`default via` 那一行是你的路由器，匹配最精确的一行优先。在 `route` 里，网关为 `*` 或 `0.0.0.0` 表示该网络是直连的。

- id: network-packet-loss
  questions:
    - 网络丢包怎么排查
    - mtr用法
    - ping的时候老丢包
    - 想知道包丢在哪一跳
    - 网卡的dropped一直在涨
  answer: >-
    运行 `mtr HOST`，看丢包从哪一跳开始并一直持续到终点。`ip -s link` 里的错误数不断上升，说明问题在网线、端口或驱动；少量丢弃的包是正常的。
