- id: upgrade-skip
  questions:
    - 升级系统能跨版本吗
    - 20.04能直接升到24.04吗
    - 18.04想一步升到最新版
    - 跳过中间版本升级
    - 系统落后好几个大版本怎么升
  answer: >-
    不能跳过版本：只能用 `sudo do-release-upgrade` 逐个版本升级，或从一个 LTS 升到下一个 LTS。如果落后好几个版本，备份后全新安装更快。

- id: upgrade-keeps-files
  questions:
    - 升级系统版本会丢数据吗
    - 升到24.04后文件还在吗
    - 大版本升级后软件要重装吗
    - do-release-upgrade会保留配置吗
    - 升级Ubuntu会影响双系统的Windows吗
  answer: >-
    版本升级会保留你的文件、设置、其他系统和大多数程序，但请先备份，以防升级失败丢失数据。PPA 会被停用，过时的软件包可能被卸载，手动编译的驱动需要重新编译。

- id: amd64-on-intel
  questions:
    - 英特尔CPU能用amd64镜像吗
    - amd64是AMD专用的吗
    - 怎么找不到Intel版的Ubuntu
    - 酷睿处理器该下哪个iso
    - 镜像名字里的amd64是啥意思
  answer: >-
    amd64 镜像同时适用于 Intel 和 AMD 处理器；amd64 只是 64 位 PC 架构的名字。
