- id: fs-type-check
  questions:
    - 怎么查看分区的文件系统类型
    - 这块盘是ext4还是NTFS
    - 查U盘是什么格式
    - fuseblk是什么
    - 看磁盘格式的命令
  answer: >-
    运行 `lsblk -f` 看 FSTYPE 一列，已挂载的也可以用 `df -T`。那里的 `fuseblk` 通常表示 NTFS。

- id: partition-delete
  questions:
    - 怎么删除一个分区
    - GParted删分区
    - 多余的分区不想要了
    - 清掉硬盘上的所有分区
    - 分区建错了想删了重来
  answer: >-
    删除分区会清除其中的文件，所以先在 `lsblk -f` 里核对。在 GParted 里卸载它，选择“删除”并应用，再去掉 `/etc/fstab` 里对应的行。“设备”里的“创建分区表”会清空整块磁盘。

- id: add-new-disk
  questions:
    - 新加的硬盘怎么开始使用
    - 刚买的第二块固态装上后要做什么
    - 给台式机加一块数据盘
    - 用图形界面初始化新硬盘
    - 加装硬盘的完整步骤
  answer: >-
    如果是空盘，打开“磁盘”将它格式化（会清空该盘），并创建 ext4 分区。然后用“编辑挂载选项”设为开机挂载。如果里面已有文件，直接挂载即可。

- id: fat32-file-limit
  questions:
    - 超过4G的文件拷不进U盘
    - 往优盘复制时提示文件过大
    - FAT32单个文件最大多少
    - U盘空间够却放不下大镜像
    - 拷到4.3GB就报错
  answer: >-
    FAT32 存不了 4 GB 及以上的文件，而重新格式化会清空整个盘。先把文件拷出来再格式化为 exFAT 或 NTFS，或者用 `split` 把大文件切开。

- id: move-to-new-disk
  questions:
    - 怎么把Ubuntu迁移到新硬盘
    - 换固态不想重装系统
    - 系统从机械盘搬到SSD
    - 把系统迁到更小的盘
    - 用再生龙迁移系统
  answer: >-
    用 Clonezilla（再生龙）克隆，这会覆盖新硬盘；新盘较小的话，先用 GParted 缩小分区。也可以在启动 U 盘里用 `rsync -aAXH` 复制，然后修改 `/etc/fstab` 并重装 GRUB。

- id: disk-io-errors
  questions:
    - 读写文件提示输入/输出错误
    - Input/output error
    - dmesg里一堆I/O error
    - Buffer I/O error on dev sda
    - 拷贝时硬盘报IO错误
  answer: >-
    输入/输出错误通常意味着硬盘、线缆或电源出了故障，请立即备份。然后查看 `sudo smartctl -a /dev/sdX`，并换根线、换个接口试试。如果硬盘正常，就测试内存。

- id: swap-size
  questions:
    - swap设多大合适
    - 16G内存要多少交换空间
    - 不要swap行不行
    - 想用休眠swap得多大
    - 交换分区需要内存的两倍吗
  answer: >-
    大多数机器 2 到 4 GB 就够；要休眠的话，至少和内存一样大。Ubuntu 没有交换空间也能运行，但有一点会有好处，安装程序会自动创建交换文件。

- id: partition-cannot-grow
  questions:
    - GParted里有未分配空间却扩不了
    - 空闲空间和分区不相邻怎么办
    - 扩容时滑块拖不动
    - 中间隔着别的分区怎么扩
    - 逻辑分区用不了旁边的未分配空间
  answer: >-
    空闲空间必须紧挨着该分区，所以先备份（移动分区可能丢失数据），再移动夹在中间的分区。如果是逻辑分区，先关闭交换空间并扩大扩展分区。
