- id: disk-free
  questions:
    - 怎么查看磁盘剩余空间
    - 硬盘还剩多少
    - df命令
    - 查磁盘使用率
    - 看看各分区满没满
  answer: >-
    运行 `df -h`。挂载点为 `/` 的那行是系统分区，“可用”（Avail）一列就是剩余空间。

- id: disk-usage
  questions:
    - 什么东西占了磁盘空间
    - 哪个目录最大
    - 硬盘空间都去哪了
    - 磁盘占用分析
    - 空间莫名其妙少了几十G
  answer: >-
    运行 `sudo du -xh --max-depth=1 / | sort -h`，再对最大的目录重复这一步。想交互查看，安装 `ncdu` 后运行 `sudo ncdu -x /`。

- id: disk-cleanup
  questions:
    - 磁盘满了怎么清理
    - No space left on device
    - 根目录空间不足
    - 清理系统垃圾
    - 设备上没有空间
  answer: >-
    运行 `sudo apt clean` 和 `sudo apt autoremove`，再清空回收站，这会永久删除其中的文件。用 `sudo du -xh --max-depth=1 / | sort -h` 找出其他占空间的目录。

- id: disk-list
  questions:
    - 怎么查看有几块硬盘
    - 列出所有分区
    - U盘的设备名是哪个
    - lsblk用法
    - 查硬盘型号和容量
  answer: >-
    运行 `lsblk -o NAME,SIZE,FSTYPE,MOUNTPOINT,MODEL`，按容量和型号辨认硬盘。`sudo fdisk -l` 显示分区表。

- id: mount-drive
  questions:
    - 怎么挂载硬盘
    - 手动挂载U盘
    - mount命令用法
    - 服务器插了移动硬盘怎么访问
    - 第二块盘的文件在哪看
  answer: >-
    用 `lsblk -f` 找到分区，再运行 `sudo mkdir -p /mnt/data` 和 `sudo mount /dev/sdX1 /mnt/data`（把 `sdX1` 换成实际的分区名，如 `sdb1`）。卸载用 `sudo umount /mnt/data`。

- id: mount-fstab
  questions:
    - 怎么开机自动挂载硬盘
    - fstab怎么写
    - 重启后挂载就没了
    - 永久挂载数据盘
    - 用UUID挂载
  answer: >-
    把 `UUID=your-uuid /mnt/data ext4 defaults,nofail 0 2` 加到 `/etc/fstab`，UUID 和类型用 `lsblk -f` 查。建好目录，重启前先用 `sudo mount -a` 测试，写错可能导致无法开机。

- id: umount-busy
  questions:
    - 硬盘卸载不了
    - "umount: target is busy"
    - U盘弹不出来
    - 卸载时提示目标忙
    - 谁在占用挂载点
  answer: >-
    运行 `sudo fuser -vm /mnt/data` 查看谁在使用。关掉那些程序，在每个终端里 `cd` 到别的目录，再卸载。

- id: mount-iso
  questions:
    - 怎么挂载iso
    - 打开光盘镜像
    - 有没有虚拟光驱
    - 想看iso里的文件
    - mount loop用法
  answer: >-
    运行 `sudo mkdir -p /mnt/iso` 和 `sudo mount -o loop,ro image.iso /mnt/iso`。用完运行 `sudo umount /mnt/iso`。

- id: mount-ntfs
  questions:
    - 怎么访问Windows的盘
    - 挂载NTFS分区
    - 在Ubuntu里打开D盘
    - ntfs移动硬盘怎么读
    - ntfs-3g用法
  answer: >-
    在“文件”里点 Windows 的盘，侧边栏没有就看“其他位置”。终端里用 `lsblk -f` 找到分区，再运行 `sudo mkdir -p /mnt/windows` 和 `sudo mount -t ntfs-3g /dev/sdX1 /mnt/windows`。如果是只读的，请在 Windows 里关闭快速启动。

- id: ntfs-readonly
  questions:
    - Windows分区只读
    - NTFS盘写不进去
    - Windows is hibernated, refused to mount
    - 双系统D盘不能新建文件
    - The disk contains an unclean file system
  answer: >-
    进入 Windows，关闭快速启动，对该盘运行 `chkdsk /f`，然后彻底关机。原因是 Windows 让分区处于休眠或未正常卸载的状态，强行写入可能损坏文件。

- id: fs-readonly
  questions:
    - 文件系统变成只读了
    - Read-only file system
    - 提示只读文件系统
    - 根分区突然不能写入
    - 怎么重新挂载为读写
  answer: >-
    运行 `sudo dmesg | tail -50`：Linux 遇到错误会把文件系统变成只读，这时请先备份，再用启动 U 盘检查。如果没有错误（比如在恢复模式下），运行 `sudo mount -o remount,rw /`。

- id: fsck
  questions:
    - 怎么修复文件系统
    - fsck用法
    - ext4分区损坏
    - Structure needs cleaning
    - 断电后想检查磁盘错误
  answer: >-
    修复可能丢失已损坏的文件，请尽量先备份，卸载分区后运行 `sudo fsck -f /dev/sdX1`。不要对已挂载的分区运行；系统分区请用启动 U 盘。

- id: disk-smart
  questions:
    - 怎么检查硬盘健康
    - 硬盘是不是快坏了
    - 查看SMART信息
    - 检测坏道
    - 固态硬盘还剩多少寿命
  answer: >-
    安装 `smartmontools` 后运行 `sudo smartctl -a /dev/sda`，NVMe 盘用 `/dev/nvme0`。如果检测未通过，或有待映射扇区、介质错误，请立即备份并换盘。

- id: format-usb
  questions:
    - 怎么格式化U盘
    - 优盘格成exFAT
    - 启动盘恢复成普通U盘
    - SD卡格式化为FAT32
    - 想把U盘整个清掉
  answer: >-
    格式化会清空其中所有数据：先用 `lsblk` 确认设备名并卸载，再运行 `sudo mkfs.exfat /dev/sdX1`（来自 `exfatprogs`）或 `sudo mkfs.vfat -F 32 /dev/sdX1`。也可以用“磁盘”应用。

- id: partition-resize
  questions:
    - 怎么调整分区大小
    - 根分区扩容
    - 当初给Ubuntu分的空间太小了
    - GParted怎么用
    - 从Windows再匀点空间过来
  answer: >-
    调整分区可能丢失数据，请先备份，再从 U 盘启动，用 GParted 的“调整大小/移动”。分区必须已卸载，空闲空间必须与它相邻。

- id: partition-grow-vm
  questions:
    - 虚拟机磁盘怎么扩容
    - 云盘扩容后空间没变
    - VMware加了容量系统里看不到
    - growpart用法
    - 云服务器系统盘在线扩容
  answer: >-
    操作失误可能丢失数据，请先做快照，再运行 `sudo growpart /dev/sda 1` 和 `sudo resize2fs /dev/sda1`，设备名以 `lsblk` 为准。使用 LVM 时，用 `pvresize` 和 `lvextend -r` 代替 `resize2fs`。

- id: lvm-extend
  questions:
    - LVM怎么扩容
    - 扩展逻辑卷
    - ubuntu-lv只有100G
    - 服务器装完硬盘只用了一半
    - lvextend用法
  answer: >-
    先看 `sudo vgs` 的 VFree，再运行 `sudo lvextend -r -l +100%FREE /dev/ubuntu-vg/ubuntu-lv`。`-r` 会同时在线扩大文件系统。如果 VFree 是 0，要先备份并扩大分区，再对该分区运行 `sudo pvresize /dev/sdX3`（换成实际的分区名）。

- id: swap-add
  questions:
    - 怎么增加交换空间
    - 加swap
    - 设置虚拟内存
    - 内存不够想用硬盘顶一下
    - 创建swap文件
  answer: >-
    `mkswap` 会覆盖目标，所以请用新的文件名：`sudo fallocate -l 4G /swap2 && sudo chmod 600 /swap2 && sudo mkswap /swap2 && sudo swapon /swap2`。想永久生效，把 `/swap2 none swap sw 0 0` 加到 `/etc/fstab`。

- id: fstab-remove
  questions:
    - 怎么取消开机自动挂载
    - 从fstab里去掉一块硬盘
    - 不想让这块盘开机挂载
    - 撤销永久挂载
    - 要拆掉写在fstab里的硬盘
  answer: >-
    不要动 `/`、`/home`、`/boot` 和 `/boot/efi` 这几行，否则可能无法开机或登录。运行 `sudo nano /etc/fstab`，在那块盘对应的行首加 `#`，再运行 `sudo systemctl daemon-reload`。盘里的文件不受影响。

- id: swap-off
  questions:
    - 怎么关闭swap
    - 永久禁用交换空间
    - 装k8s要关swap
    - swapoff用法
    - 停用交换分区
  answer: >-
    在空闲内存足够的前提下运行 `sudo swapoff -a`；`sudo swapon -a` 可重新开启。要永久关闭，在 `/etc/fstab` 的 swap 行前加 `#`。

- id: disk-inodes
  questions:
    - 磁盘还有空间却提示已满
    - inode用完了怎么办
    - df显示没满但建不了文件
    - 怎么查看inode使用率
    - 哪个目录的小文件最多
  answer: >-
    运行 `df -i`，100% 表示小文件太多。用 `sudo du --inodes -x / | sort -n | tail` 找出它们。

- id: disk-deleted-open
  questions:
    - 删了文件空间没有释放
    - 大日志删掉后df还是满的
    - 查找已删除但仍被占用的文件
    - rm之后可用空间没变
    - lsof里显示deleted的文件怎么处理
  answer: >-
    可能还有程序打开着这些文件：用 `sudo lsof +L1` 找出该程序，再重启这个程序。在文件管理器里删除的文件，在清空回收站之前也仍然占用空间。

- id: cache-folder
  questions:
    - .cache目录可以删吗
    - ~/.cache占了几十G
    - 清理用户缓存目录
    - 主目录下的cache是干嘛的
    - 删掉.cache会有什么影响
  answer: >-
    `rm -r ~/.cache/*` 会永久删除缓存数据，程序之后会重建或重新下载。先关掉应用，可用 `du -sh ~/.cache/* | sort -h` 查看哪些比较大。

- id: disk-uuid
  questions:
    - 怎么查看分区的UUID
    - 硬盘的uuid是多少
    - blkid用法
    - UUID和/dev/sdb1有什么区别
    - 去哪找磁盘的唯一标识
  answer: >-
    运行 `lsblk -f` 或 `sudo blkid`。与 `/dev/sdb1` 这类名称不同，UUID 重启后不会变。

- id: umount
  questions:
    - 怎么卸载已挂载的硬盘
    - umount用法
    - 命令行安全弹出U盘
    - unmount提示找不到命令
    - 移动硬盘用完怎么取消挂载
  answer: >-
    运行 `sudo umount /mnt/data`（注意是 umount，不是 unmount），等它完成。如果是 USB 硬盘或 U 盘，再用 `udisksctl power-off -b /dev/sdX` 断电。

- id: mount-wrong-fs
  questions:
    - 挂载时提示文件系统类型错误、选项错误、有坏超级块
    - "mount: wrong fs type, bad option, bad superblock"
    - mount说缺少代码页或帮助程序
    - 挂载/dev/sdb报文件系统类型不对
    - mount失败让我看dmesg
  answer: >-
    运行 `sudo dmesg | tail` 查看真正的原因，并用 `lsblk -f` 确认你写的是分区而不是整块磁盘。NTFS 可能需要 `-t ntfs-3g`，网络共享需要 `cifs-utils` 或 `nfs-common`。

- id: mount-owner
  questions:
    - 新挂载的硬盘只有root能写
    - 数据盘普通用户没有写权限
    - 刚格式化的盘不能新建文件夹
    - 挂载时怎么指定所有者
    - 挂上的盘不加sudo存不了东西
  answer: >-
    如果是 ext4，在挂载状态下运行 `sudo chown $USER: /mnt/data`。FAT、exFAT 和 NTFS 的所有者则由挂载选项决定，如 `-o uid=1000,gid=1000`。

- id: format-ext4
  questions:
    - 怎么把分区格式化成ext4
    - mkfs.ext4用法
    - 命令行格式化数据盘
    - 把NTFS分区重新格成Linux格式
    - 给新分区创建文件系统
  answer: >-
    `sudo mkfs.ext4 /dev/sdX1` 会清除该分区上的所有内容，所以先用 `lsblk -f` 查到真实名称来替换 `sdX1`，并先卸载分区。

- id: partition-create
  questions:
    - 怎么用命令给硬盘分区
    - 新建一个分区
    - cfdisk怎么用
    - 给空盘建GPT分区表
    - 服务器上的裸盘怎么划分区
  answer: >-
    改错磁盘的分区会丢失上面的数据，所以运行 `sudo cfdisk /dev/sdX` 之前先用 `lsblk` 确认名称。空白磁盘选 gpt，然后选 New（新建），再选 Write（写入）。之后要格式化新分区。

- id: disk-clone
  questions:
    - 怎么用dd克隆硬盘
    - 整盘对拷
    - 把整块硬盘做成镜像文件
    - 想原样复制一块盘
    - 把SD卡完整备份成img
  answer: >-
    `sudo dd if=/dev/sdX of=/dev/sdY bs=4M status=progress conv=fsync` 会覆盖 `of=` 磁盘上的所有内容，所以先用 `lsblk` 核对两个名称。请从启动 U 盘运行，目标盘不能比源盘小。要生成镜像就用 `of=disk.img`。

- id: loop-devices
  questions:
    - 为什么有一堆/dev/loop设备
    - /dev/loop占用100%要紧吗
    - df里的snap分区全是满的
    - loop0是什么设备
    - 让lsblk不显示loop
  answer: >-
    这些 loop 设备是你的 snap：它们是只读镜像，总是显示 100% 已用，没有危害。用 `lsblk -e 7` 或 `df -h -x squashfs` 可隐藏它们。

- id: swap-file-resize
  questions:
    - 怎么修改现有swap文件的大小
    - 把2G的swapfile改成8G
    - 调整swap.img大小
    - fallocate 失败：文本文件忙
    - swap文件太大想缩小
  answer: >-
    这会删除并重建 `swapon --show` 显示的文件，这里以 `/swapfile` 为例；在 24.04 和服务器上通常是 `/swap.img`。在空闲内存足够时运行 `sudo swapoff /swapfile && sudo rm /swapfile && sudo fallocate -l 8G /swapfile && sudo chmod 600 /swapfile && sudo mkswap /swapfile && sudo swapon /swapfile`。

- id: ntfs3-mount-error
  questions:
    - 升级24.04后NTFS硬盘挂载不上
    - "ntfs3: volume is dirty and force flag is not set"
    - ntfs移动硬盘在22.04能用到24.04就报错
    - 24.04点NTFS盘提示无法访问位置
    - ntfs3驱动拒绝挂载
  answer: >-
    较新的 `ntfs3` 驱动会拒绝挂载被标记为“脏”的卷。请在 Windows 里对它运行 `chkdsk /f`；急用的话，通常可以先用 `sudo mount -t ntfs-3g /dev/sdX1 /mnt` 挂载。

- id: bitlocker-mount
  questions:
    - Ubuntu怎么打开BitLocker加密的盘
    - 挂载bitlocker分区
    - Windows的盘带锁要我输恢复密钥
    - dislocker是干什么的
    - 命令行解锁BitLocker移动硬盘
  answer: >-
    在“文件”里点击它，输入密码或恢复密钥。在终端里则运行 `sudo cryptsetup open --type bitlk /dev/sdX1 win`，再挂载 `/dev/mapper/win`。也可以用 `dislocker`。
