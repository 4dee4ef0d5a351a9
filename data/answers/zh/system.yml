- id: memory-usage
  questions:
    - 怎么查看内存使用
    - 内存还剩多少
    - free命令
    - 这台机器多大内存
    - 查内存占用率
  answer: >-
    运行 `free -h`。total（总计）是内存总量，available（可用）是程序还能使用的部分。

- id: cpu-hog
  questions:
    - CPU占用100%
    - 哪个进程最吃CPU
    - 查看cpu使用率
    - 处理器跑满了
    - 按CPU给进程排序
  answer: >-
    运行 `top`，最忙的进程排在最前，按 q 退出。`ps aux --sort=-%cpu | head` 只输出一次当前的排名。

- id: process-list
  questions:
    - 怎么查看进程
    - 后台有哪些程序在跑
    - ps用法
    - 列出所有进程
    - 装htop
  answer: >-
    `ps aux` 列出全部进程，`top` 实时显示。`sudo apt install htop` 可装一个更好用的，桌面上还有“系统监视器”。

- id: process-kill
  questions:
    - 怎么杀进程
    - kill用法
    - 强制结束进程
    - 按名字杀掉程序
    - 有个进程杀不死
  answer: >-
    运行 `kill PID` 或 `pkill firefox`，程序未保存的内容会丢失。PID 用 `pgrep -a firefox` 查。不起作用就用 `kill -9 PID` 强制结束。

- id: shutdown
  questions:
    - 怎么用命令关机
    - 关机指令
    - 终端里关电脑
    - 立即关闭服务器
    - shutdown用法
  answer: >-
    先保存工作，再运行 `sudo poweroff`。`sudo shutdown -h now` 效果相同。

- id: reboot
  questions:
    - 怎么用命令重启
    - 重启指令
    - 远程重启服务器
    - 终端里重新启动电脑
    - reboot用法
  answer: >-
    先保存工作，再运行 `sudo reboot`。SSH 会话会断开，机器启动后可重新连接。

- id: hostname
  questions:
    - 怎么修改主机名
    - 改计算机名
    - 终端里@后面的名字太长
    - 查看hostname
    - 给服务器改个名字
  answer: >-
    运行 `sudo hostnamectl set-hostname newname`（换成你要的名字），再把 `/etc/hosts` 里的旧名字也改掉。无需重启，新开的终端就会生效。`hostname` 显示当前名称。

- id: service-control
  questions:
    - 怎么重启服务
    - 启动一个服务
    - 停止服务的命令
    - systemctl用法
    - 改完配置想让服务重新启动
  answer: >-
    运行 `sudo systemctl restart nginx`（换成你的服务名），启动用 `start`，停止用 `stop`。用 `systemctl status nginx` 查看结果。

- id: service-status
  questions:
    - 怎么查看服务状态
    - 服务在不在运行
    - systemctl status用法
    - 确认nginx起来没有
    - 脚本里判断服务是否存活
  answer: >-
    运行 `systemctl status nginx`，会显示状态和最近的日志，按 q 退出。脚本里用 `systemctl is-active nginx`。

- id: service-enable
  questions:
    - 怎么设置服务开机自启
    - systemctl enable用法
    - 重启后服务没自动起来
    - 查服务是否开机启动
    - 让nginx随系统启动
  answer: >-
    运行 `sudo systemctl enable --now nginx`，会立即启动并在每次开机时启动。用 `systemctl is-enabled nginx` 检查。

- id: service-failed
  questions:
    - 服务启动失败
    - Job for service failed because the control process exited with error code
    - 服务状态是failed
    - systemctl start报错
    - 服务起不来怎么查原因
  answer: >-
    运行 `sudo journalctl -u NAME -e` 看最后的报错，通常是配置错误、权限问题或端口被占用。`systemctl --failed` 列出所有失败的单元。

- id: service-create
  questions:
    - 怎么写systemd服务
    - 把程序注册成服务
    - service文件模板
    - 让自己的应用作为守护进程运行
    - 用systemctl管理我的脚本
  answer: >-
    新建 `/etc/systemd/system/myapp.service`，把 `ExecStart=/full/path/to/app` 和 `User=alice` 写在 `[Service]` 下，把 `WantedBy=multi-user.target` 写在 `[Install]` 下。然后运行 `sudo systemctl daemon-reload` 和 `sudo systemctl enable --now myapp`。

- id: logs-view
  questions:
    - 怎么查看系统日志
    - 日志在哪个目录
    - journalctl用法
    - 看系统报了什么错
    - 没有/var/log/messages
  answer: >-
    `sudo journalctl -e` 显示最新日志，`sudo journalctl -b -p err` 显示本次开机以来的错误。`syslog`、`auth.log` 等文本日志在 `/var/log`。

- id: cron-add
  questions:
    - 怎么设置定时任务
    - crontab用法
    - 每天凌晨自动跑脚本
    - 添加计划任务
    - 让命令定期执行
  answer: >-
    运行 `crontab -e`，加一行，如 `0 2 * * * /home/alice/backup.sh`，表示每天 02:00 运行。需要 root 权限的任务用 `sudo crontab -e`。

- id: run-at-boot
  questions:
    - 怎么开机自动运行脚本
    - 没有rc.local
    - 启动时执行一条命令
    - 脚本自启动
    - 每次重启都要手动跑一遍脚本
  answer: >-
    运行 `crontab -e`（需要 root 就加 `sudo`），添加 `@reboot /full/path/script.sh`。如果要等网络就绪或失败后重启，请改写成 systemd 服务。

- id: timezone
  questions:
    - 怎么修改时区
    - 改成北京时间
    - 服务器时间是UTC
    - 设置东八区
    - date显示的时间差了八个小时
  answer: >-
    运行 `sudo timedatectl set-timezone Asia/Shanghai` 可改成北京时间，其他时区用 `timedatectl list-timezones` 查。`timedatectl` 显示当前时区。

- id: time-sync
  questions:
    - 系统时间不准
    - 怎么同步时间
    - 配置NTP
    - 时钟慢了几分钟
    - 自动联网校时
  answer: >-
    运行 `sudo timedatectl set-ntp true`，用 `timedatectl` 检查。想指定服务器，把 `NTP=` 写入 `/etc/systemd/timesyncd.conf`，再重启 `systemd-timesyncd`。

- id: service-disable
  questions:
    - 怎么禁止服务开机自启
    - systemctl disable用法
    - 永久停用一个后台服务
    - 不想让apache自动启动
    - 取消服务自启动
  answer: >-
    运行 `sudo systemctl disable --now apache2`（换成你的服务名）。恢复用 `sudo systemctl enable --now apache2`。

- id: shutdown-cancel
  questions:
    - 怎么取消定时关机
    - 撤销关机命令
    - 取消计划的重启
    - 设了关机又不想关了
    - 停止关机倒计时
  answer: >-
    运行 `sudo shutdown -c`，即可取消计划中的关机或重启。

- id: cron-remove
  questions:
    - 怎么删除定时任务
    - 停掉一个cron任务
    - 取消计划任务
    - 从crontab里去掉一行
    - 暂时禁用定时任务
  answer: >-
    运行 `crontab -e`（root 的任务加 `sudo`），在那一行前加 `#` 或删掉该行。不要用 `crontab -r`，它会不加询问地删除你的全部任务。

- id: cron-interval
  questions:
    - 怎么每15分钟运行一次任务
    - cron每隔10分钟
    - 每两小时执行一次脚本
    - 每分钟跑一次脚本
    - crontab间隔时间怎么写
  answer: >-
    在 `crontab -e` 里，行首写 `*/15 * * * *` 表示每 15 分钟，`* * * * *` 表示每分钟，`0 */2 * * *` 表示每两小时，后面跟命令的完整路径。

- id: cron-check
  questions:
    - 怎么确认定时任务执行了
    - 查看cron执行记录
    - 昨晚的定时任务跑了吗
    - 测试crontab是否生效
    - cron日志在哪
  answer: >-
    运行 `sudo journalctl -u cron --since yesterday`，在 CMD 后面找你的命令；这只说明它启动过，不代表成功。要测试，把时间设在两分钟后，行尾加上 `>> /tmp/job.log 2>&1`，再查看该文件。
