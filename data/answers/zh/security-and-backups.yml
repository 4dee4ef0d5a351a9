- id: backup-home
  questions:
    - 怎么备份文件
    - 备份home目录
    - 把资料备份到移动硬盘
    - rsync增量备份
    - 重装前怎么保住个人数据
  answer: >-
    运行 `rsync -a --info=progress2 ~/ /media/$USER/DRIVE/backup/`（`DRIVE` 换成你的硬盘名），它会用当前文件覆盖备份里的旧副本。再次运行只复制变化的部分。要保留权限请用 ext4 格式的硬盘。
