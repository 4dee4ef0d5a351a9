- id: erase-disk-in-vm
  questions:
    - 虚拟机里选清除整个磁盘会影响真实硬盘吗
    - VMware装Ubuntu提示擦除磁盘敢点吗
    - 虚拟机安装会不会把我C盘格了
    - VirtualBox里的Erase disk安全吗
    - 虚拟机装系统会删宿主机的文件吗
  answer: >-
    在虚拟机里，安装程序只会清除虚拟硬盘，而它只是宿主机上的一个文件。例外是你特意挂给这台虚拟机的真实硬盘。

- id: bootloader-device
  questions:
    - 安装启动引导器的设备选哪个
    - 装系统时引导装到哪里
    - 引导器选整块盘还是分区
    - Device for boot loader installation怎么选
    - 双系统安装时grub该放哪块盘
  answer: >-
    选电脑用来启动的整块硬盘，如 `/dev/sda`，不要选带编号的分区。在 UEFI 电脑上，引导程序会装进 EFI 分区，与 Windows 的并存。

- id: shrink-windows
  questions:
    - 怎么压缩Windows分区给Ubuntu腾地方
    - 装双系统前怎么分出空闲空间
    - 磁盘管理里的压缩卷怎么用
    - 想从D盘切一块出来装Linux
    - 压缩出来的空间要新建卷吗
  answer: >-
    调整分区可能丢失数据，请先备份，再在 Windows 的“磁盘管理”里用“压缩卷”，并让腾出的空间保持未分配。Windows 完全关机且 BitLocker 已关闭时，GParted 和安装程序也能调整 NTFS 分区。

- id: remove-windows
  questions:
    - 双系统怎么删除Windows
    - 只想留下Ubuntu
    - win10不要了把空间全给Linux
    - 删掉Windows分区会影响Ubuntu启动吗
    - 双系统改成Ubuntu单系统
  answer: >-
    移除 Windows 会删除其中的所有内容，请先备份。从启动 U 盘运行 GParted，删除 NTFS 分区，保留 EFI 分区，再把 Ubuntu 分区扩大到空出的空间。然后启动系统并运行 `sudo update-grub`。

- id: dual-boot-or-vm
  questions:
    - 装双系统还是用虚拟机
    - 学Linux用虚拟机够吗
    - 双系统和虚拟机哪个性能好
    - 虚拟机跟实体机装Ubuntu有啥区别
    - 纠结要不要从虚拟机换成双系统
  answer: >-
    虚拟机更简单，两个系统能同时运行，但 3D 图形性能较弱。双系统能让游戏和硬件全速运行，代价是切换时要重启。

- id: dual-boot-two-disks
  questions:
    - 双硬盘怎么装双系统
    - Windows和Ubuntu各装一块盘
    - 新加了块固态专门装Linux
    - 把Ubuntu装到第二块硬盘
    - 装Ubuntu时要拔掉Windows那块盘吗
  answer: >-
    两个系统各装一块盘完全可行：安装时拔下 Windows 硬盘，这样它不会被清除，每块盘也各有自己的引导程序。再把它接回去，从 Ubuntu 硬盘启动，启用 os-prober 后运行 `sudo update-grub`。

- id: multiboot-usb
  questions:
    - 一个U盘能放多个系统镜像吗
    - Ventoy怎么用
    - 做个多系统启动盘
    - 想把Windows和Ubuntu的iso放同一个优盘
    - 不想每换一个镜像就重新烧录
  answer: >-
    用 Ventoy，它在初次安装时会清空一次 U 盘。之后把 ISO 和普通文件拷进去，启动时从它的菜单里选镜像即可。
