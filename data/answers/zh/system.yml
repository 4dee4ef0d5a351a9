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
    - 把服务设成开机不启动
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

- id: memory-cache
  questions:
    - buff/cache为什么占了这么多内存
    - free很少但available很多正常吗
    - 内存全被缓存吃了
    - 没开什么程序空闲内存却快没了
    - free和available有什么区别
  answer: >-
    空闲内存少是正常的：Linux 会用闲置内存缓存文件，程序需要时再还回去。应以 `free -h` 的 available（可用）一列为准；清缓存只会让系统变慢。

- id: memory-hog
  questions:
    - 哪个进程占用内存最多
    - 按内存给进程排序
    - 谁把内存吃光了
    - top怎么按内存排
    - 找出最耗内存的程序
  answer: >-
    运行 `ps aux --sort=-%mem | head`。想实时查看，就运行 `top` 后按 Shift+M。

- id: process-find
  questions:
    - 怎么查某个程序的PID
    - 根据名字找进程号
    - pgrep用法
    - 想知道某个程序是不是还在跑
    - 进程ID怎么获取
  answer: >-
    运行 `pgrep -a firefox`，名字换成程序名的一部分即可。它会列出每个匹配的 PID 和命令；没有在运行则不输出任何内容。

- id: process-zombie
  questions:
    - 什么是僵尸进程
    - 僵尸进程怎么清理
    - ps里显示defunct
    - top里有几个zombie要紧吗
    - 状态是Z的进程杀不掉
  answer: >-
    僵尸（defunct）进程已经退出，没有危害；它杀不掉，等父进程回收它或父进程退出后就会消失。`ps -o ppid= -p PID` 可查看它的父进程。

- id: process-file
  questions:
    - 怎么查看文件被哪个进程占用
    - lsof用法
    - 谁打开了这个文件
    - 查一个进程打开了哪些文件
    - 有程序一直在写这个文件想找出来
  answer: >-
    运行 `sudo lsof /path/to/file`。`sudo lsof -p PID` 会列出某个进程打开的所有文件。

- id: oom-killed
  questions:
    - 程序跑着跑着显示已杀死
    - "Out of memory: Killed process"
    - 怎么确认进程是不是被OOM杀了
    - 训练到一半只输出一个Killed就退了
    - 进程为什么被系统自动杀掉
  answer: >-
    程序多半是耗尽了内存，可用 `sudo journalctl -b | grep -iE 'out of memory|oomd'` 确认。关掉其他程序、缩小任务规模，或者增加交换空间或内存。

- id: uptime
  questions:
    - 怎么查看系统运行了多久
    - 这台机器开机几天了
    - 上次重启是什么时候
    - 查看重启记录
    - uptime用法
  answer: >-
    运行 `uptime -p`，或用 `uptime -s` 查看开机时刻。`last reboot` 会列出以前的启动记录。

- id: load-average
  questions:
    - load average是什么意思
    - 平均负载多少算高
    - top里那三个负载数字怎么看
    - 负载到8了正常吗
    - 系统负载和CPU核数什么关系
  answer: >-
    `uptime` 里的三个数是 1、5、15 分钟内正在运行或等待 CPU、磁盘的平均任务数。负载持续高于核心数（用 `nproc` 查看）就说明过载了。

- id: disk-io
  questions:
    - 怎么查看磁盘IO占用
    - 哪个进程在狂读写硬盘
    - iowait很高怎么查
    - iotop和iostat怎么用
    - 硬盘灯一直闪不知道谁在用
  answer: >-
    安装 `iotop` 后运行 `sudo iotop -o`，可看到正在读写的进程。`sysstat` 里的 `iostat -x 2` 能显示每块磁盘有多忙。

- id: shutdown-schedule
  questions:
    - 怎么设置定时关机
    - 一小时后自动关机
    - 想让电脑晚上11点自己关
    - 延时关机命令
    - 预约一个时间重启
  answer: >-
    运行 `sudo shutdown -h +60` 在一小时后关机，或用 `sudo shutdown -h 23:00` 指定时间；把 `-h` 换成 `-r` 就是重启。用 `sudo shutdown -c` 取消。

- id: sysctl
  questions:
    - 怎么永久修改内核参数
    - sysctl改完重启就失效
    - vm.max_map_count is too low
    - sysctl配置写在哪个文件
    - ES要求调大max_map_count
  answer: >-
    在 `/etc/sysctl.d/99-local.conf` 里写一行设置，如 `vm.max_map_count=1048576`，然后运行 `sudo sysctl --system`。用 `sysctl vm.max_map_count` 检查。

- id: open-files-limit
  questions:
    - 提示打开的文件过多
    - Too many open files
    - 怎么调大文件句柄数
    - ulimit永久修改
    - 文件描述符上限1024不够用
  answer: >-
    对当前 shell 运行 `ulimit -n 65535`，或在 `/etc/security/limits.conf` 里加上 `alice - nofile 65535` 后重新登录。如果是服务，用 `sudo systemctl edit NAME` 在 `[Service]` 下设置 `LimitNOFILE=65535`。

- id: inotify-limit
  questions:
    - VS Code提示无法监视文件更改
    - "ENOSPC: System limit for number of file watchers reached"
    - 怎么调大inotify上限
    - npm run dev报文件监听数超限
    - max_user_watches怎么改
  answer: >-
    把 `fs.inotify.max_user_watches=524288` 写入 `/etc/sysctl.d/60-inotify.conf`，然后运行 `sudo sysctl --system`。

- id: locale-error
  questions:
    - 提示无法改变区域选项
    - "perl: warning: Setting locale failed"
    - "setlocale: LC_ALL: cannot change locale"
    - 每次登录都有locale警告
    - 区域设置报错怎么修
  answer: >-
    运行 `sudo locale-gen en_US.UTF-8` 和 `sudo update-locale LANG=en_US.UTF-8`，其中的区域设置换成你想用的，然后重新登录。用 `locale` 检查。

- id: service-mask
  questions:
    - 服务状态显示masked
    - "Failed to start: Unit is masked"
    - 怎么解除服务屏蔽
    - systemctl mask是干什么的
    - 服务被mask了启动不了
  answer: >-
    被屏蔽（masked）的单元完全无法启动。运行 `sudo systemctl unmask NAME` 解除屏蔽，或用 `sudo systemctl mask --now NAME` 屏蔽一个单元。

- id: service-list
  questions:
    - 怎么列出所有服务
    - 系统里有哪些服务在运行
    - 查看全部开机自启的服务
    - 忘了服务叫什么名字
    - systemctl查看服务列表
  answer: >-
    运行 `systemctl list-units --type=service` 查看活动中的服务。`systemctl list-unit-files --type=service` 会列出所有已安装的服务以及是否开机启动。

- id: service-autorestart
  questions:
    - 怎么让服务崩溃后自动重启
    - 进程挂了自动拉起
    - systemd的Restart怎么配
    - 服务老是半夜挂掉想让它自己恢复
    - 给服务加上失败重试
  answer: >-
    运行 `sudo systemctl edit myapp`，在 `[Service]` 下加上 `Restart=on-failure` 和 `RestartSec=5`，然后运行 `sudo systemctl restart myapp`。

- id: service-203
  questions:
    - 服务启动报203错误
    - status=203/EXEC
    - Failed at step EXEC spawning
    - systemd说找不到ExecStart里的程序
    - 203/EXEC是什么原因
  answer: >-
    systemd 无法运行 `ExecStart=` 指定的程序。请写完整路径，用 `chmod +x` 加上执行权限；如果是脚本，开头要有 `#!/bin/bash` 这样的一行。

- id: logs-service
  questions:
    - 怎么查看某个服务的日志
    - journalctl -u用法
    - 实时看systemd服务的输出
    - 只想看一个服务最近一小时的日志
    - 自己写的service打印的内容去哪看
  answer: >-
    运行 `sudo journalctl -u nginx -e`。加 `-f` 可实时跟踪，加 `--since '1 hour ago'` 可限定时间范围。

- id: logs-previous-boot
  questions:
    - 怎么查看上一次开机的日志
    - 服务器莫名重启怎么查原因
    - 看死机之前的日志
    - 电脑突然自己关机了想知道为什么
    - 重启前的系统记录还能看吗
    - 电脑自己重启是什么原因
    - 怎么查上次异常关机的原因
    - 一跑训练机器就自动重启
  answer: >-
    运行 `sudo journalctl -b -1 -e` 查看上一次启动的日志末尾。如果日志突然中断、没有关机信息，可能是断电，或硬件、内核故障。

- id: logs-vacuum
  questions:
    - 怎么清理journal日志
    - /var/log/journal占了好几个G
    - 限制systemd日志大小
    - journalctl怎么删旧日志
    - journal太大想瘦身
  answer: >-
    `sudo journalctl --vacuum-size=200M` 会永久删除最旧的日志文件。想长期限制大小，就在 `/etc/systemd/journald.conf` 里设置 `SystemMaxUse=200M`，再重启 `systemd-journald`。

- id: cron-syntax
  questions:
    - crontab的五个星号是什么意思
    - cron表达式怎么看
    - 定时任务的时间格式
    - 分时日月周的顺序是什么
    - 看不懂0 9 * * 1
  answer: >-
    cron 的五个字段依次是分、时、日、月、星期。`*/5 * * * *` 是每五分钟，`0 * * * *` 是每小时，`0 9 * * 1` 是每周一 09:00。

- id: cron-debug
  questions:
    - 定时任务为什么不执行
    - crontab不生效
    - 脚本手动能跑放到cron里就不行
    - 到点了计划任务没动静
    - cron任务失败怎么排查
  answer: >-
    用 `sudo journalctl -u cron` 看任务有没有启动，并在那一行末尾加上 `>> /tmp/job.log 2>&1` 记录错误。cron 的 PATH 很精简，所以要用完整路径，`%` 要写成 `\%`。

- id: time-set
  questions:
    - 怎么手动设置系统时间
    - 用命令改日期
    - "Failed to set time: Automatic time synchronization is enabled"
    - 没联网的机器想手动调时间
    - 把系统时间改成指定的某一天
  answer: >-
    先运行 `sudo timedatectl set-ntp false`，再运行 `sudo timedatectl set-time '2025-06-01 14:30:00'`。用 `sudo timedatectl set-ntp true` 恢复自动对时。

- id: service-delete
  questions:
    - 怎么删除systemd服务
    - 自己建的service不要了
    - 移除服务的unit文件
    - 注销一个自定义服务
    - 删掉systemd定时器
  answer: >-
    运行 `sudo systemctl disable --now myapp.service`（定时器则写 `myapp.timer`），把它的文件移出 `/etc/systemd/system/`，再运行 `sudo systemctl daemon-reload`。如果是软件包自带的服务，应改为卸载那个软件包。

- id: memory-drop-cache
  questions:
    - 怎么清理内存缓存
    - 手动释放buff/cache
    - drop_caches用法
    - 有没有释放内存的命令
    - 清空页缓存
  answer: >-
    运行 `sync; echo 3 | sudo tee /proc/sys/vm/drop_caches`。这只在做性能测试时有用，因为程序需要内存时 Linux 会自己释放缓存。
