- id: wifi-driver-offline
  questions:
    - 没有网怎么安装无线网卡驱动
    - 离线装WiFi驱动
    - 装网卡驱动要联网可我就是没网
    - 笔记本没网口无线又缺驱动
    - 用另一台电脑下载无线驱动
  answer: >-
    最简单的办法是用手机的 USB 网络共享，再打开“附加驱动”。否则在另一台电脑上从 packages.ubuntu.com 下载驱动的 `.deb` 及其依赖，或从安装介质的 `pool` 文件夹获取，再用 `sudo dpkg -i` 安装。

- id: wifi-realtek
  questions:
    - Realtek无线网卡用不了
    - 瑞昱WiFi驱动怎么装
    - RTL8852BE没有驱动
    - rtl8821ce连不上无线
    - 螃蟹网卡的wifi有问题
  answer: >-
    安装更新和 HWE 内核，因为每一版内核对 Realtek 的支持都在改善，然后查看“附加驱动”。如果会掉线，关闭 WiFi 省电。`lspci -nnk` 或 `lsusb` 显示的具体芯片型号是什么？

- id: nm-icon-missing
  questions:
    - 右上角的网络图标不见了
    - 怎么找回网络图标
    - 托盘里没有联网的小图标
    - nm-applet怎么启动
    - Xfce面板上没有网络管理图标
  answer: >-
    运行 `sudo systemctl restart NetworkManager`。在 GNOME 以外的桌面上，还要运行 `nm-applet &`（来自 `network-manager-gnome`），并确认面板上有通知区域。没有图标也可以用 `nmtui` 连接。
