- id: apt-offline
  questions:
    - 没有网络的电脑怎么安装软件
    - 离线安装软件包及其依赖
    - 内网服务器不能联网怎么装包
    - apt-offline用法
    - 想用U盘把软件带到断网的机器上装
  answer: >-
    用 `apt-offline`，或新立得（Synaptic）“文件”菜单里的“生成包下载脚本”，在另一台电脑上下载所需文件。拷过来后，在它们所在的目录运行 `sudo apt install ./*.deb`。

- id: deb-src
  questions:
    - 怎么启用deb-src源码源
    - 您必须在 sources.list 中指定代码源(deb-src) URI
    - You must put some 'deb-src' URIs in your sources.list
    - apt build-dep提示没有源码源
    - apt source下载不了源代码
  answer: >-
    在“软件和更新”里勾选“源代码”，24.04 上也可以把 `Types: deb deb-src` 写入 `ubuntu.sources`，然后运行 `sudo apt update`。只有 `apt source` 和 `apt build-dep` 需要它们。

- id: apt-cannot-connect
  questions:
    - apt连不上软件源
    - 无法连接上 archive.ubuntu.com:80，连接超时
    - apt update一直卡在0%正在连接
    - 能上网但apt连接服务器超时
    - 怎么让apt强制走IPv4
  answer: >-
    先用 `ping -c3 archive.ubuntu.com` 测试，再试试 `sudo apt -o Acquire::ForceIPv4=true update`。如果仍然失败，用 `apt-config dump | grep -i proxy` 检查是否设了代理，或者换个镜像源。
