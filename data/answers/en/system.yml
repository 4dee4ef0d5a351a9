- id: memory-usage
  questions:
    - How do I check memory usage?
    - how much RAM do I have
    - show free memory
    - is my machine running low on ram
  answer: >-
    Run `free -h`. The total column is your RAM, and available is what programs can still use.

- id: memory-cache
  questions:
    - Why is buff/cache using all my RAM?
    - free memory is near zero but nothing is running
    - should I clear the memory cache
    - free vs available memory
    - free shows only 200M free, should I worry
  answer: >-
    Low free memory is normal: Linux caches files in spare RAM and gives it back when programs need it.
    Judge by the available column of `free -h`; clearing the cache only slows things down.

- id: memory-hog
  questions:
    - Which process is using the most memory?
    - sort processes by ram
    - something is eating all my memory
    - find a memory leak culprit
  answer: >-
    Run `ps aux --sort=-%mem | head`. For a live view, run `top` and press Shift+M.

- id: cpu-hog
  questions:
    - Which process is using the most CPU?
    - cpu stuck at 100%
    - check cpu usage
    - my server is slow, what is hogging the processor
  answer: >-
    Run `top`, which lists the busiest processes first; press q to quit. `ps aux --sort=-%cpu | head` gives
    a one-off list.

- id: process-list
  questions:
    - How do I see running processes?
    - task manager for the terminal
    - list everything that is running
    - how to get htop
  answer: >-
    Run `ps aux` for a full list, or `top` for a live view. `sudo apt install htop` gives a friendlier one,
    and the desktop has System Monitor.

- id: process-find
  questions:
    - How do I find the PID of a program?
    - check if a process is running
    - search processes by name
    - get process id
  answer: >-
    Run `pgrep -a firefox` with part of the program's name. It prints each matching PID and command, or
    nothing if none is running.

- id: process-kill
  questions:
    - How do I kill a process?
    - force stop a program from the terminal
    - kill by name or pid
    - a process is hung and won't exit
    - what does kill -9 do
  answer: >-
    Run `kill PID` or `pkill firefox`; the program's unsaved work is lost. Find the PID with `pgrep -a
    firefox`. If it ignores you, `kill -9 PID` forces it.

- id: kill-errors
  questions:
    - kill says Operation not permitted
    - "bash: kill: No such process"
    - "kill: arguments must be process or job IDs"
    - killall says no process found
  answer: >-
    `kill` needs the process's current number, which `pgrep -a NAME` shows; `PID` in instructions stands for
    it. "No such process" means that it has gone, and "Operation not permitted" that it is another user's,
    so check what it is before using `sudo`.

- id: process-zombie
  questions:
    - What is a zombie process?
    - defunct process won't go away
    - how do I get rid of zombie processes
    - There is 1 zombie process
  answer: >-
    A zombie, or defunct process, has already exited and is harmless; it cannot be killed, and goes when its
    parent collects it or exits. `ps -o ppid= -p PID` shows the parent.

- id: process-priority
  questions:
    - How do I change a process's priority?
    - nice and renice
    - run a heavy job without slowing everything else
    - make a program use the cpu more politely
  answer: >-
    Start it with `nice -n 19 command` for the lowest priority, or change a running one with `renice -n 19
    -p PID`. Raising priority needs sudo.

- id: process-tree
  questions:
    - How do I see which process started another?
    - show process tree
    - find parent pid
    - what launched this program
  answer: >-
    Run `pstree -p` for the whole tree, or `pstree -sp PID` for one process's ancestors.

- id: process-file
  questions:
    - How do I see which process is using a file?
    - Text file busy
    - who has this file open
    - list the open files of a process
  answer: >-
    Run `sudo lsof /path/to/file`. `sudo lsof -p PID` lists everything that one process has open.

- id: oom-killed
  questions:
    - Why did my program just say Killed?
    - "Out of memory: Killed process"
    - check if the oom killer ran
    - process exits with code 137
    - "Out of memory: Killed process 1234 (java) total-vm anon-rss"
  answer: >-
    The program probably ran out of memory; confirm with `sudo journalctl -b | grep -iE 'out of
    memory|oomd'`. Close other programs, make the job smaller, or add swap or RAM.

- id: oomd-closes-apps
  questions:
    - Why do my apps close by themselves when memory is low?
    - systemd-oomd killed my browser
    - "Application Stopped: device memory is nearly full"
    - disable systemd-oomd
  answer: >-
    `systemd-oomd` closes apps when memory is short; `journalctl -u systemd-oomd` confirms it. More swap or
    RAM is the best cure. `sudo systemctl mask --now systemd-oomd` turns it off, but the desktop may then
    freeze instead; `unmask` undoes that.

- id: uptime
  questions:
    - How do I see how long the system has been running?
    - check uptime
    - when was the last reboot
    - what time did this machine boot
  answer: >-
    Run `uptime -p`, or `uptime -s` for the time it started. `last reboot` lists earlier boots.

- id: load-average
  questions:
    - What does load average mean?
    - is a load of 4 high
    - three numbers at the top of top
    - how do I tell if the server is overloaded
  answer: >-
    The three numbers in `uptime` are the average number of tasks running or waiting for CPU or disk over 1,
    5 and 15 minutes. A load that stays above your core count, from `nproc`, means overload.

- id: disk-io
  questions:
    - How do I see what is using the disk?
    - high iowait
    - hard drive is constantly busy
    - monitor disk reads and writes per process
  answer: >-
    Install `iotop` and run `sudo iotop -o` to see the processes reading and writing. `iostat -x 2`, from
    `sysstat`, shows how busy each disk is.

- id: shutdown
  questions:
    - How do I shut down from the terminal?
    - power off command
    - turn off the server over ssh
    - halt the computer now
  answer: >-
    Save your work, then run `sudo poweroff`. `sudo shutdown -h now` does the same.

- id: reboot
  questions:
    - How do I restart from the terminal?
    - reboot command
    - restart my server remotely
    - bounce the machine from the command line
  answer: >-
    Save your work, then run `sudo reboot`. An SSH session will drop, and you can reconnect once the machine
    is up.

- id: shutdown-schedule
  questions:
    - How do I schedule a shutdown?
    - turn off the pc in an hour
    - reboot at a set time tonight
    - shut down after 30 minutes
  answer: >-
    Run `sudo shutdown -h +60` for an hour from now, or `sudo shutdown -h 23:00`; use `-r` in place of `-h`
    to reboot. Cancel with `sudo shutdown -c`.

- id: shutdown-cancel
  questions:
    - How do I cancel a scheduled shutdown?
    - cancel a pending shutdown
    - abort a planned reboot
    - stop the shutdown timer
  answer: >-
    Run `sudo shutdown -c`, which cancels a scheduled shutdown or reboot.

- id: shutdown-inhibited
  questions:
    - Operation inhibited by, please retry operation after closing inhibitors and logging out other users
    - reboot refuses because a user is logged in
    - what is blocking shutdown
    - systemctl reboot says operation inhibited
  answer: >-
    Forcing a restart loses everyone's unsaved work. Run `systemd-inhibit --list` and `who` to see what is in
    the way, and let any update finish. `sudo systemctl reboot -i` restarts regardless.

- id: hostname
  questions:
    - How do I change my hostname?
    - rename my computer
    - change the name after the @ in the prompt
    - how do I rename my computer
    - do I need to reboot after changing the hostname
  answer: >-
    Run `sudo hostnamectl set-hostname newname` with your own name in place of `newname`, then change the
    old name in `/etc/hosts` too. No reboot is needed; new terminals show it.

- id: hostname-show
  questions:
    - How do I see my computer's name?
    - what is this machine's name
    - show the hostname
    - what is my hostname
  answer: >-
    Run `hostname`, or `hostnamectl` for more details. On the desktop it is the Device Name in Settings,
    under About.

- id: hostname-reverts
  questions:
    - Why does my hostname change back after a reboot?
    - cloud-init resets the hostname
    - new hostname doesn't stick on my vps
    - preserve_hostname
  answer: >-
    On servers, cloud-init usually sets it. Put `preserve_hostname: true` in
    `/etc/cloud/cloud.cfg.d/99-hostname.cfg`, then run `sudo hostnamectl set-hostname NAME` again.

- id: sysctl
  questions:
    - How do I change a sysctl setting permanently?
    - set a kernel tunable
    - sysctl value resets after reboot
    - where do I put vm.max_map_count
  answer: >-
    Put a line such as `vm.max_map_count=1048576` in `/etc/sysctl.d/99-local.conf` and run `sudo sysctl
    --system`. Check it with `sysctl vm.max_map_count`.

- id: sysctl-undo
  questions:
    - How do I undo a sysctl change?
    - reset a sysctl value to its default
    - find which file sets a sysctl
    - remove a kernel tunable that I added
  answer: >-
    Find the line with `grep -r NAME /etc/sysctl.conf /etc/sysctl.d/`, put `#` in front of it and reboot. A
    value set only with `sysctl -w` goes back by itself at the next start.

- id: open-files-limit
  questions:
    - Too many open files
    - raise ulimit
    - increase the file descriptor limit
    - set nofile for a service
  answer: >-
    Run `ulimit -n 65535` for the current shell, or add `alice - nofile 65535` to
    `/etc/security/limits.conf` and log in again. For a service, set `LimitNOFILE=65535` under `[Service]`
    with `sudo systemctl edit NAME`.

- id: inotify-limit
  questions:
    - "ENOSPC: System limit for number of file watchers reached"
    - increase inotify watches
    - my editor can't watch for file changes in a large project
    - inotify watch limit reached
  answer: >-
    Put `fs.inotify.max_user_watches=524288` in `/etc/sysctl.d/60-inotify.conf`, then run `sudo sysctl
    --system`.

- id: locale-error
  questions:
    - "perl: warning: Setting locale failed"
    - "setlocale: LC_ALL: cannot change locale"
    - generate a missing locale
    - set the system locale to UTF-8 on a server
  answer: >-
    Run `sudo locale-gen en_US.UTF-8` and `sudo update-locale LANG=en_US.UTF-8`, using the locale that you
    want, then log in again. Check with `locale`.

- id: motd
  questions:
    - How do I change the message shown at login?
    - disable the motd
    - get rid of the ads when I ssh in
    - add a welcome banner to my server
  answer: >-
    Put your own text in `/etc/motd`; the rest comes from the scripts in `/etc/update-motd.d/`. `touch
    ~/.hushlogin` hides it all for your account.

- id: service-control
  questions:
    - How do I start, stop or restart a service?
    - restart a daemon
    - systemctl basics
    - what replaced /etc/init.d scripts
  answer: >-
    Run `sudo systemctl restart nginx` with your service's name in place of `nginx`, or use `start` or
    `stop`. Check the result with `systemctl status nginx`.

- id: service-reload
  questions:
    - What is the difference between reloading and restarting a service?
    - systemctl reload vs restart
    - apply a service's config change without downtime
    - Job type reload is not applicable for unit
  answer: >-
    `sudo systemctl reload NAME` rereads the settings while the service keeps running; `restart` stops and
    starts it, dropping its connections. Not every service can reload, and `reload-or-restart` picks for
    you.

- id: systemctl-needs-sudo
  questions:
    - "Failed to restart service: Interactive authentication required."
    - systemctl says Access denied
    - AUTHENTICATING FOR org.freedesktop.systemd1.manage-units
    - "polkit-agent-helper-1: error response to PolicyKit daemon"
  answer: >-
    Changing a system service needs administrator rights, so put `sudo` in front, as in `sudo systemctl
    restart NAME`. Commands with `--user` are the exception, and run without it.

- id: service-status
  questions:
    - How do I check whether a service is running?
    - service status
    - is my daemon up
    - see if a unit is active
  answer: >-
    Run `systemctl status nginx`, which shows its state and latest log lines; press q to leave. In scripts,
    use `systemctl is-active nginx`.

- id: systemctl-pager
  questions:
    - How do I get out of systemctl status?
    - stuck at lines 1-20 (END)
    - journalctl cuts off long lines
    - run systemctl without the pager
  answer: >-
    Press q to leave; the arrow keys scroll, also sideways. Add `--no-pager -l` to print whole lines
    straight to the terminal.

- id: service-states
  questions:
    - What does active (exited) or inactive (dead) mean?
    - service shows inactive dead
    - what do enabled, static and preset mean in systemctl
    - is active exited an error
  answer: >-
    "Active (exited)" is a one-off task that succeeded, and "inactive (dead)" is simply not running, perhaps
    until a socket or timer starts it; only "failed" is an error. "Enabled" starts at boot, "static" is
    started by other units, and the preset is just the default.

- id: service-enable
  questions:
    - How do I start a service at boot?
    - enable a systemd unit
    - my service doesn't come back after a reboot
    - systemctl enable vs start
    - enable a service
  answer: >-
    Run `sudo systemctl enable --now nginx`, which starts it now and at every boot. Check with `systemctl
    is-enabled nginx`.

- id: service-no-install
  questions:
    - The unit files have no installation config (WantedBy=, RequiredBy=, Also=, Alias= settings in the [Install] section)
    - systemctl enable says the unit is not meant to be enabled
    - can't enable my service, it is static
    - unit has no install section
  answer: >-
    For your own service, add `[Install]` and `WantedBy=multi-user.target` to the unit file
    (`default.target` for a user service), run `sudo systemctl daemon-reload` and enable it again. A
    packaged unit without them is started by something else, such as a timer.

- id: service-disable
  questions:
    - How do I stop a service from starting at boot?
    - disable a daemon
    - turn off a background service for good
    - I don't want apache launching automatically
    - disable a service
  answer: >-
    Run `sudo systemctl disable --now apache2` with your service's name. Undo it with `sudo systemctl enable
    --now apache2`.

- id: service-mask
  questions:
    - "Failed to start: Unit is masked"
    - what does masking a service do
    - unmask a unit
    - a disabled service keeps getting started by something else
  answer: >-
    A masked unit cannot be started at all. Run `sudo systemctl unmask NAME` to allow it again, or `sudo
    systemctl mask --now NAME` to block one.

- id: service-list
  questions:
    - How do I list all services?
    - show running daemons
    - which services are enabled at boot
    - Unit not found, what is the service called
  answer: >-
    Run `systemctl list-units --type=service` for the active ones. `systemctl list-unit-files
    --type=service` lists every installed service and whether it starts at boot.

- id: service-failed
  questions:
    - Why does my service fail to start?
    - Job for service failed because the control process exited with error code
    - Start request repeated too quickly
    - list failed systemd units
    - Job for myapp.service failed because the control process exited with error code. See "systemctl status" and "journalctl -xeu" for details.
    - Main process exited, code=exited, status=1/FAILURE
  answer: >-
    Run `sudo journalctl -u NAME -e` and read the last errors, which usually point to a configuration
    mistake, a permission or a port in use. `systemctl --failed` lists all failed units.

- id: service-create
  questions:
    - How do I create a systemd service?
    - run my script as a daemon
    - write a unit file
    - keep my app running in the background as a service
    - make my program a systemd service
  answer: >-
    Create `/etc/systemd/system/myapp.service` with `ExecStart=/full/path/to/app` and `User=alice` under
    `[Service]`, and `WantedBy=multi-user.target` under `[Install]`. Then run `sudo systemctl daemon-reload`
    and `sudo systemctl enable --now myapp`.

- id: service-override
  questions:
    - How do I edit an existing systemd service?
    - override a unit setting
    - pass an environment variable to a service
    - where are unit files stored
  answer: >-
    Run `sudo systemctl edit nginx`, add settings such as `Environment=KEY=value` under `[Service]`, then
    restart it. `systemctl cat nginx` shows its files, and `sudo systemctl revert nginx` drops all your
    overrides.

- id: service-autorestart
  questions:
    - How do I restart a service automatically when it crashes?
    - systemd Restart=always
    - my daemon dies and stays down
    - respawn a process on failure
  answer: >-
    Run `sudo systemctl edit myapp`, add `Restart=on-failure` and `RestartSec=5` under `[Service]`, then run
    `sudo systemctl restart myapp`.

- id: daemon-reload
  questions:
    - "Warning: The unit file changed on disk"
    - what does daemon-reload do
    - systemd ignores my edits to a service file
    - do I need to reload systemd after editing a unit
  answer: >-
    Run `sudo systemctl daemon-reload` so that systemd rereads its unit files, then `sudo systemctl restart
    NAME`.

- id: service-203
  questions:
    - Service fails with status=203/EXEC
    - Failed at step EXEC spawning
    - script runs by hand but systemd can't execute it
    - Failed to locate executable in unit
  answer: >-
    Systemd could not run the `ExecStart=` program. Give its full path, make it executable with `chmod +x`,
    and start a script with a line such as `#!/bin/bash`.

- id: service-bad-unit
  questions:
    - Unit has a bad unit file setting
    - "Loaded: bad-setting"
    - check a systemd unit file for mistakes
    - Assignment outside of section. Ignoring.
  answer: >-
    Run `systemd-analyze verify /etc/systemd/system/NAME.service`, which names the faulty line. Settings
    need their heading, such as `[Service]`, and full paths. Fix it and run `sudo systemctl daemon-reload`.

- id: service-217
  questions:
    - Service fails with status=217/USER
    - status=200/CHDIR
    - "Failed to determine user credentials: No such process"
    - Changing to the requested working directory failed
  answer: >-
    217/USER means that the account in `User=` doesn't exist, often an example name left in; user services
    must have no such line. 200/CHDIR means that `WorkingDirectory=` is missing or closed to that user. Fix
    the unit and run `sudo systemctl daemon-reload`.

- id: service-start-timeout
  questions:
    - Job for service failed because a timeout was exceeded
    - start operation timed out. Terminating.
    - service is stuck in activating (start)
    - Type=simple or Type=forking
  answer: >-
    The unit's `Type=` often doesn't match the program: use `simple` for one that stays in the foreground,
    and `forking` only if it puts itself in the background. If it is just slow to start, raise
    `TimeoutStartSec=` with `sudo systemctl edit NAME`.

- id: service-user
  questions:
    - How do I run a systemd service as my own user without root?
    - systemctl --user
    - user service stops when I log out
    - enable linger
  answer: >-
    Put the unit in `~/.config/systemd/user/` with `WantedBy=default.target`, and run `systemctl --user
    enable --now myapp`. `sudo loginctl enable-linger $USER` keeps it running after you log out.

- id: systemctl-user-bus
  questions:
    - "Failed to connect to bus: No medium found"
    - systemctl --user fails under sudo or su
    - "Failed to connect to bus: $DBUS_SESSION_BUS_ADDRESS and $XDG_RUNTIME_DIR not defined"
    - systemctl --user can't connect to the bus
  answer: >-
    `systemctl --user` needs that user's own login session, so log in directly and leave out `sudo` and
    `su`. Otherwise run `sudo loginctl enable-linger NAME`, then, as that user, `export
    XDG_RUNTIME_DIR=/run/user/$(id -u)`.

- id: logs-view
  questions:
    - How do I view the system logs?
    - where are the log files
    - something went wrong, where do I look for errors
    - how to use journalctl
  answer: >-
    Run `sudo journalctl -e` for the latest messages, or `sudo journalctl -b -p err` for errors since boot.
    Text logs such as `syslog` and `auth.log` are in `/var/log`.

- id: logs-service
  questions:
    - How do I see the logs of one service?
    - journalctl for a unit
    - follow a daemon's output live
    - show a service's log from the last hour
  answer: >-
    Run `sudo journalctl -u nginx -e`. Add `-f` to follow it live, or `--since '1 hour ago'` to limit the
    time.

- id: logs-search
  questions:
    - How do I search the system log?
    - grep the journal for a word
    - show logs between two times
    - journalctl --since and --until
  answer: >-
    Run `sudo journalctl -g WORD` to search, and add `--since '09:00' --until '10:00'` or `--since
    yesterday` to limit the time. Append `> log.txt` to save the result.

- id: logs-no-entries
  questions:
    - Why does journalctl say No entries?
    - "Hint: You are currently not seeing messages from other users and the system"
    - No journal files were opened due to insufficient permissions
    - journalctl -u shows nothing
  answer: >-
    Run it with `sudo`, and check the unit's exact name with `systemctl list-units --all`; a misspelt one
    just shows no entries. For a user service, use `journalctl --user -u NAME`. Some programs log to
    `/var/log` instead.

- id: logs-previous-boot
  questions:
    - How do I see logs from the previous boot?
    - why did my server reboot unexpectedly
    - find out what happened before a crash
    - journal from before the restart
  answer: >-
    Run `sudo journalctl -b -1 -e` to see the end of the previous boot's log. If it stops abruptly with no
    shutdown messages, suspect power loss or a hardware or kernel fault.

- id: logs-kernel
  questions:
    - How do I read kernel messages?
    - "dmesg: read kernel buffer failed: Operation not permitted"
    - dmesg with readable timestamps
    - watch the kernel log live
  answer: >-
    Run `sudo dmesg -T`, or `sudo dmesg -w` to watch new messages arrive.

- id: logs-vacuum
  questions:
    - How do I shrink the systemd journal?
    - /var/log/journal is taking gigabytes
    - clear old logs
    - limit journald size
  answer: >-
    `sudo journalctl --vacuum-size=200M` permanently deletes the oldest journal files. For a lasting limit,
    set `SystemMaxUse=200M` in `/etc/systemd/journald.conf` and restart `systemd-journald`.

- id: logs-size
  questions:
    - How much disk space do my logs use?
    - check the size of the journal
    - which log file is the biggest
    - journalctl --disk-usage
  answer: >-
    Run `sudo journalctl --disk-usage` for the journal, and `sudo du -ah /var/log | sort -h | tail` for the
    biggest logs. Neither changes anything.

- id: logs-huge
  questions:
    - Why is my syslog file enormous?
    - a log file filled the disk
    - truncate a log
    - /var/log/syslog is many gigabytes
  answer: >-
    `sudo truncate -s 0 /var/log/syslog` erases the file's contents, so first run `sudo tail
    /var/log/syslog` to see which message keeps repeating. Fix that cause, or it will grow again.

- id: logrotate
  questions:
    - How do I rotate my application's logs?
    - logrotate config example
    - keep only a few weeks of log files
    - compress old logs automatically
  answer: >-
    Create `/etc/logrotate.d/myapp` with `/var/log/myapp/*.log {`, then `weekly`, `rotate 4`, `compress`,
    `copytruncate` and `}`, each on its own line. Test it with `sudo logrotate -d /etc/logrotate.d/myapp`.

- id: cron-add
  questions:
    - How do I schedule a recurring task?
    - set up a cron job
    - run a script every night
    - edit my crontab
  answer: >-
    Run `crontab -e` and add a line such as `0 2 * * * /home/alice/backup.sh`, which runs that example
    script daily at 02:00. Use `sudo crontab -e` for jobs that need root.

- id: cron-syntax
  questions:
    - What do the five fields in a crontab mean?
    - cron every 5 minutes
    - crontab time format
    - cron expression for once a week
  answer: >-
    A cron line's five fields are minute, hour, day of month, month and weekday. `*/5 * * * *` is every five
    minutes, `0 * * * *` is hourly and `0 9 * * 1` is Mondays at 09:00.

- id: cron-interval
  questions:
    - How do I run a cron job every 15 minutes?
    - cron every 10 or 30 minutes
    - run a job every two hours
    - run a script every minute
  answer: >-
    In `crontab -e`, start the line with `*/15 * * * *` for every 15 minutes, `* * * * *` for every minute
    or `0 */2 * * *` for every two hours, followed by the command's full path.

- id: cron-days
  questions:
    - How do I run a cron job only on certain days?
    - cron on weekdays only
    - run a job on the first of every month
    - crontab line for every sunday
  answer: >-
    In `crontab -e`, `0 9 * * 1-5` is weekdays at 09:00, `0 9 * * 0` is Sundays and `0 9 1 * *` is the first
    of each month. If you set both a date and a weekday, either one triggers the job.

- id: cron-list
  questions:
    - How do I list or remove cron jobs?
    - show crontab
    - what is scheduled on this machine
    - list my cron jobs
  answer: >-
    Run `crontab -l` for yours and `sudo crontab -l` for root's; system jobs are in `/etc/crontab` and
    `/etc/cron.*`. To stop one, run `crontab -e` and put `#` before its line.

- id: cron-remove
  questions:
    - How do I remove a cron job?
    - stop a scheduled job
    - disable one cron job
    - delete a line from my crontab
    - stop my @reboot script from running
  answer: >-
    Run `crontab -e`, with `sudo` for root's jobs, and put `#` before the job's line or take the line out.
    Avoid `crontab -r`, which deletes all your jobs without asking.

- id: cron-debug
  questions:
    - Why isn't my cron job running?
    - script works by hand but not from cron
    - where are the cron logs
    - capture the output of a cron job
  answer: >-
    Check `sudo journalctl -u cron` to see whether it started, and add `>> /tmp/job.log 2>&1` to the line to
    catch errors. Cron has a minimal PATH, so use full paths, and write `%` as `\%`.

- id: cron-check
  questions:
    - How do I check that my cron job ran?
    - did last night's cron job run
    - test a cron job without waiting
    - verify that crontab is working
  answer: >-
    Run `sudo journalctl -u cron --since yesterday` and look for your command after CMD; that shows that it
    started, not that it succeeded. To test it, schedule it two minutes ahead with `>> /tmp/job.log 2>&1` at
    the end, and read that file.

- id: cron-bad-line
  questions:
    - errors in crontab file, can't install
    - crontab says bad minute
    - bad day-of-week when saving my crontab
    - Do you want to retry the same edit?
  answer: >-
    Answer `y` and fix the line: a job needs five time fields and then the command, all on one line, as in
    `0 2 * * * /path/script.sh`. Comments must start with `#`.

- id: cron-first-use
  questions:
    - What does "no crontab for user" mean?
    - no crontab for root - using an empty one
    - crontab asks me to select an editor
    - how do I save and exit crontab -e
  answer: >-
    "No crontab" only means that you have no jobs yet. Run `crontab -e`, choose nano if asked, and add your
    line at the bottom. Ctrl+O, Enter and Ctrl+X save it and leave.

- id: cron-missing
  questions:
    - "crontab: command not found"
    - cron is not installed on my minimal server
    - Unit cron.service could not be found
    - how do I install cron
  answer: >-
    Run `sudo apt install cron`, then `sudo systemctl enable --now cron`. The service is called `cron` on
    Ubuntu, not `crond`.

- id: run-at-boot
  questions:
    - How do I run a script at boot?
    - cron @reboot
    - what replaced rc.local
    - execute a command every time the server starts
  answer: >-
    Run `crontab -e`, with `sudo` if it needs root, and add `@reboot /full/path/script.sh`. If it must wait
    for the network or restart after a failure, make it a systemd service instead.

- id: systemd-timer
  questions:
    - How do I create a systemd timer?
    - alternative to cron
    - list active timers
    - OnCalendar example
  answer: >-
    Beside `job.service`, create `/etc/systemd/system/job.timer` with `OnCalendar=daily` under `[Timer]` and
    `WantedBy=timers.target` under `[Install]`. Run `sudo systemctl enable --now job.timer`, and check with
    `systemctl list-timers`.

- id: at-once
  questions:
    - How do I run a command once at a later time?
    - one-off scheduled job
    - how to use at
    - start a script tonight just this once
  answer: >-
    Install `at`, then run `echo '/path/script.sh' | at 23:00`. `atq` lists waiting jobs, and `atrm NUMBER`
    cancels one.

- id: timezone
  questions:
    - How do I change the time zone?
    - set timezone from the command line
    - my server shows UTC instead of local time
    - which timezone is my system using
    - set the time zone to new york
  answer: >-
    Run `sudo timedatectl set-timezone Europe/London`, or another zone such as `America/New_York` or
    `Asia/Kolkata`. `timedatectl list-timezones` lists them all, and `timedatectl` shows the current one.

- id: timezone-gui
  questions:
    - How do I change the time zone in Settings?
    - set the date and time from the desktop
    - gui way to change timezone
    - turn off automatic time zone
  answer: >-
    Open Settings, then Date & Time (under System on 24.04). Switch Automatic Time Zone off, click Time Zone
    and search for your city. To set the clock by hand, switch Automatic Date & Time off too.

- id: time-sync
  questions:
    - How do I sync the clock with internet time?
    - enable ntp
    - my system time is wrong by a few minutes
    - "System clock synchronized: no"
  answer: >-
    Run `sudo timedatectl set-ntp true` and check with `timedatectl`. To use your own server, set `NTP=` in
    `/etc/systemd/timesyncd.conf` and restart `systemd-timesyncd`.

- id: time-ntp-unsupported
  questions:
    - "Failed to set ntp: NTP not supported"
    - "timedatectl shows NTP service: n/a"
    - systemd-timesyncd is missing
    - set-ntp true gives an error
  answer: >-
    No time service is available. Run `sudo apt install systemd-timesyncd`, then `sudo timedatectl set-ntp
    true`; skip that if you already use `chrony` or `ntp`, which it would replace. Containers take their
    time from the host.

- id: time-set
  questions:
    - How do I set the date and time manually?
    - change the clock from the terminal
    - "Failed to set time: Automatic time synchronization is enabled"
    - set the time on an offline machine
  answer: >-
    Run `sudo timedatectl set-ntp false`, then `sudo timedatectl set-time '2025-06-01 14:30:00'`. Return to
    automatic time with `sudo timedatectl set-ntp true`.

- id: date-format
  questions:
    - How do I print the current date and time in the terminal?
    - date format yyyy-mm-dd
    - put a timestamp in a file name
    - convert a unix timestamp
  answer: >-
    Run `date`, or `date +%F` for year-month-day, as in `backup-$(date +%F).tar`. `date +%s` prints Unix
    time, and `date -d @1700000000` converts it back.

- id: service-trouble
  questions:
    - Can you help with a service that is misbehaving?
    - daemon stopped working after an update
    - my server process keeps dying
    - having trouble with systemd
  answer: >-
    Run `systemctl status NAME` and `sudo journalctl -u NAME -e`, where the last errors usually give the
    cause. Which service is it, and what do they show?

- id: service-not-at-boot
  questions:
    - Why does my service start by hand but not at boot?
    - daemon doesn't come up after a reboot
    - make a unit wait for the network
    - have to restart the service manually every boot
  answer: >-
    Check `systemctl is-enabled NAME` and `sudo journalctl -b -u NAME`. If it starts too early, add
    `Wants=network-online.target` and `After=network-online.target` under `[Unit]` with `sudo systemctl edit
    NAME`.

- id: service-not-found
  questions:
    - "Failed to start: Unit not found"
    - service says unrecognized service
    - "start: Unknown job"
    - there is no script for it in /etc/init.d
    - Unit myapp.service could not be found.
    - "Failed to enable unit: Unit file does not exist."
  answer: >-
    Find the real name with `systemctl list-unit-files | grep -i WORD`; it often differs from the package's.
    After adding a unit file, run `sudo systemctl daemon-reload`.

- id: service-gui
  questions:
    - Is there a graphical tool for managing services?
    - equivalent of services.msc
    - where is boot-up manager or sysv-rc-conf
    - gui to choose which daemons start
  answer: >-
    Install `cockpit` and open its Services page at https://localhost:9090. Older tools such as BUM and
    `rcconf` predate systemd; in a terminal, use `systemctl enable` and `systemctl disable`.

- id: service-sysv
  questions:
    - How do I use update-rc.d and init.d scripts?
    - what is ubuntu's chkconfig
    - add my init script to the default runlevels
    - "warning: missing LSB information"
  answer: >-
    Put an executable script with an LSB header in `/etc/init.d/` and run `sudo update-rc.d NAME defaults`.
    On 22.04 and 24.04, prefer a systemd unit, with `systemctl enable` or `disable` in place of `chkconfig`.

- id: upstart
  questions:
    - How do I manage an Upstart job?
    - my upstart conf in /etc/init doesn't run
    - "initctl: unable to connect to upstart"
    - does ubuntu use upstart or systemd
  answer: >-
    Ubuntu has used systemd since 15.04, so use `systemctl` and rewrite jobs as unit files. On older
    releases, jobs are in `/etc/init/`, and `manual` in `NAME.override` stops one from starting.

- id: runlevels
  questions:
    - How do runlevels work on Ubuntu?
    - where is /etc/inittab
    - change the default runlevel
    - init 3 doesn't do what I expect
  answer: >-
    Systemd targets replace runlevels, and there is no inittab. `multi-user.target` is text mode and
    `graphical.target` the desktop; choose with `sudo systemctl set-default TARGET`, or switch now with
    `isolate`.

- id: rc-local
  questions:
    - Where is rc.local?
    - commands in /etc/rc.local don't run
    - enable rc.local with systemd
    - does rc.local run as root
  answer: >-
    Create `/etc/rc.local`, start it with `#!/bin/sh` and run `sudo chmod +x /etc/rc.local`; systemd then
    runs it as root at boot. Use full paths, and check `systemctl status rc-local`.

- id: what-is-systemd
  questions:
    - What is systemd?
    - what is a daemon in linux
    - difference between service and systemctl
    - what are unit files
  answer: >-
    Systemd starts and supervises the background programs, called daemons or services, each described by a
    unit file. You control it with `systemctl`; the older `service` command passes requests on to it.

- id: service-as-user
  questions:
    - How do I run a boot service as a non-root user?
    - start a daemon under another account at startup
    - drop root in my init script
    - launch a program at boot as me rather than root
  answer: >-
    Add `User=alice` under `[Service]` in its unit file. For something simple, put an `@reboot` line in that
    user's own `crontab -e`.

- id: service-default
  questions:
    - Which services run by default, and which can I disable?
    - is sshd or ftp enabled on a fresh install
    - turn off unneeded daemons
    - too many background services
  answer: >-
    List them with `systemctl list-units --type=service --state=running`; the desktop has no SSH, FTP or web
    server by default. Disable only ones that you recognise, as most use very little.

- id: service-start-limit
  questions:
    - unit failed with start-limit-hit
    - service is stuck in a restart loop
    - systemd says activating auto-restart
  answer: >-
    The program keeps exiting at once; `sudo journalctl -u NAME -e` shows why, above that message. Fix it,
    then run `sudo systemctl reset-failed NAME` and start it again.

- id: run-at-shutdown
  questions:
    - How do I run a script at shutdown?
    - execute a command before the computer powers off
    - shutdown hook in systemd
    - run something on every reboot or halt
  answer: >-
    Create and enable a systemd service with `Type=oneshot`, `RemainAfterExit=yes` and
    `ExecStop=/path/script`, plus `WantedBy=multi-user.target` under `[Install]`. The script runs when the
    service is stopped at shutdown.

- id: process-unkillable
  questions:
    - What do I do when kill -9 doesn't work?
    - process won't die even with sudo killall
    - program stuck in D state
    - is there anything stronger than kill -9
    - kill -9 doesn't work
    - process stuck in D state
  answer: >-
    A process that survives `sudo kill -9 PID` is either stuck in the kernel or already dead. Check `ps -o
    stat,ppid -p PID`: D is waiting on a disk or share and may need a reboot; Z is a zombie that goes when
    its parent exits.

- id: process-respawns
  questions:
    - Why does a process come back after I kill it?
    - killed it and it restarts with a new pid
    - program keeps respawning
    - find out what launched this process
  answer: >-
    A process that comes back is being restarted by something. `systemctl status PID` names its service,
    which you can stop, and `pstree -sp PID` shows its parent. Check cron and Startup Applications too.

- id: process-what
  questions:
    - How do I find out what an unknown process is?
    - strange program in my process list
    - which file started this pid
    - what is this daemon running on my box
  answer: >-
    Run `sudo ls -l /proc/PID/exe` to see its program, then `dpkg -S` on that path for the package, or try
    `man NAME`. Names in square brackets are kernel threads. What is it called?

- id: process-many
  questions:
    - Is it normal to have hundreds of processes?
    - why are so many things running in the background
    - htop shows the same program many times
    - lots of kworker entries in ps
  answer: >-
    A desktop normally has a few hundred processes, mostly idle kernel threads. `htop` also lists each
    program's threads; press Shift+H to hide them.

- id: process-pause
  questions:
    - How do I pause and resume a process?
    - freeze a running program temporarily
    - send sigstop to a pid
    - what do the kill signals mean
  answer: >-
    `kill -STOP PID` pauses it and `kill -CONT PID` resumes it. Plain `kill` sends TERM, a polite request to
    exit; `-HUP` often reloads settings, and `-9` forces an exit.

- id: process-restart
  questions:
    - How do I restart a process?
    - command to relaunch a running program
    - kill and start an app again from the terminal
    - stop all instances of a program and rerun it
  answer: >-
    For a service, run `sudo systemctl restart NAME`. For an ordinary program, save your work, run `pkill
    NAME` and start it again.

- id: process-detach
  questions:
    - How do I detach a process that is already running?
    - forgot to use nohup
    - move a running job to the background and close the terminal
    - reattach a process to another terminal
  answer: >-
    Press Ctrl+Z, then run `bg` and `disown`, and it will normally survive closing the terminal. `reptyr
    PID` can move it into a tmux or screen session.

- id: process-strace
  questions:
    - How do I see what a hung process is doing?
    - trace a program's system calls
    - attach to a running process to see its output
    - how do I use strace
  answer: >-
    Run `sudo strace -f -p PID` to watch its system calls, and `sudo lsof -p PID` for its open files.
    `strace -f -o trace.txt COMMAND` traces it from the start.

- id: top-use
  questions:
    - How do I read and use top?
    - kill something from inside top
    - what do VIRT, RES and SHR mean
    - why does top show over 100% cpu
  answer: >-
    In `top`, k kills a process, Shift+M sorts by memory and q quits. RES is the RAM really used, VIRT is
    only address space, and 100% CPU means one full core.

- id: cpu-always-high
  questions:
    - Why is my CPU at 100% all the time?
    - some process is hogging the processor
    - high cpu usage while idle
    - xorg or kworker is eating my cpu
  answer: >-
    Run `top` and see which process stays first; updates and file indexing settle by themselves, while a
    busy Xorg or kworker often points to a driver. Which process is it?

- id: slow-after-update
  questions:
    - Why has my system suddenly become slow?
    - everything lags since the last upgrade
    - apps take ages to open but the cpu is idle
    - ubuntu gets sluggish after running for a while
  answer: >-
    Check `top` for a busy process, `free -h` for swapping, `df -h` for a full disk and `sudo dmesg` for
    disk errors. What do they show, and when did it start?

- id: slow-disk-activity
  questions:
    - Why does everything freeze during heavy disk use?
    - hard drive light stays on and the desktop stalls
    - system crawls when copying big files
  answer: >-
    Run `sudo iotop -o` to see what is using the disk, and `free -h` to see whether you are swapping. Check
    the drive's health in Disks too, since failing ones stall like this.

- id: memory-freeze
  questions:
    - How do I stop the system locking up when RAM runs out?
    - computer thrashes when memory is full
    - ram usage keeps growing until it hangs
    - I think a program has a memory leak
  answer: >-
    Find the growing program with `top` and Shift+M, and restart it. More swap or `zram-tools` gives
    headroom, and `earlyoom` ends the biggest process before the system stalls.

- id: memory-drop-cache
  questions:
    - How do I clear the RAM cache?
    - free up cached memory
    - how to use drop_caches
    - flush memory without rebooting
  answer: >-
    Run `sync; echo 3 | sudo tee /proc/sys/vm/drop_caches`. It is useful only for benchmarks, since Linux
    frees the cache by itself when programs need memory.

- id: server-slow
  questions:
    - How do I find out why my server is slow?
    - vps has a very high load
    - server becomes unresponsive now and then
    - track cpu and memory use over time
  answer: >-
    Run `vmstat 2`: high `us` means CPU, `wa` disk, `si` and `so` swapping, and `st` a busy host. `atop` or
    `sysstat` records history for later. What does `top` show?

- id: crash-core-dump
  questions:
    - Where are crash reports and core dumps?
    - get a backtrace from a crashing program
    - it says core dumped but there is no core file
    - what is in /var/crash
  answer: >-
    Apport saves reports in `/var/crash`, and `ubuntu-bug FILE.crash` submits one. For your own programs,
    install `systemd-coredump` and run `coredumpctl gdb`, then `bt`.

- id: sysrq
  questions:
    - How do I enable the magic SysRq keys?
    - reisub doesn't work
    - this sysrq operation is disabled
    - alt sysrq does nothing
  answer: >-
    Ubuntu allows only S, U, B and O by default. Put `kernel.sysrq=1` in `/etc/sysctl.d/99-sysrq.conf` and
    run `sudo sysctl --system`; anyone at the keyboard can then kill your programs.

- id: fork-failed
  questions:
    - "fork: Resource temporarily unavailable"
    - bash says cannot allocate memory on fork
    - limit how many processes a user can start
    - protect against runaway forking
  answer: >-
    You have hit a process or memory limit; check `ulimit -u`, `free -h` and `ps -eLf | wc -l`. Set a limit
    with a line such as `alice hard nproc 4096` in `/etc/security/limits.conf`.

- id: common-daemons
  questions:
    - What are avahi, dbus, polkitd and whoopsie?
    - what is the zeitgeist process
    - do I need avahi-daemon running
    - what does gvfsd do
  answer: >-
    A desktop normally runs several helpers: Avahi finds printers and local hosts, D-Bus carries messages,
    polkit grants privileges, GVfs mounts shares, Whoopsie sends crash reports and Zeitgeist, on older
    releases, logged recent activity.

- id: inetd
  questions:
    - What are inetd and xinetd?
    - should a server run standalone or from inetd
    - where is inetd.conf
    - why is xinetd running
  answer: >-
    Inetd and xinetd listen on ports and start a server only when someone connects. Neither is installed by
    default; choose standalone, or install `xinetd` and add a file in `/etc/xinetd.d/`.

- id: logs-app
  questions:
    - Where does a program keep its log?
    - the app says see the log for details, but where
    - find error messages from a desktop application
    - which log shows why my gui is broken
  answer: >-
    Start it from a terminal to see its messages, or run `journalctl --user -e`. Services log to `/var/log`,
    and some programs to their folder in `~/.config` or `~/.local/share`. Which program is it?

- id: logs-delete-old
  questions:
    - Is it safe to delete files in /var/log?
    - can I remove the old syslog .gz files
    - will a deleted log come back
    - /var/log is filling the disk
  answer: >-
    Deleting rotated logs, which end in `.1` or `.gz`, loses only history. Keep the folders and current
    files; if you removed one, run `sudo systemctl restart rsyslog`.

- id: logs-missing
  questions:
    - Why is there no /var/log/messages?
    - syslog file is missing or empty
    - nothing gets written to the logs
    - where is /var/log/secure on ubuntu
  answer: >-
    Ubuntu uses `/var/log/syslog` and `/var/log/auth.log` instead. If those are missing, read `sudo
    journalctl -e`, and check that `rsyslog` is installed and running.

- id: logs-meaning
  questions:
    - What does this message in my syslog mean?
    - should I worry about errors in the log
    - dmesg is full of the same warning
    - can someone look at my system log
  answer: >-
    Many logged warnings are harmless, so match their times to a real symptom; `sudo journalctl -b -p err`
    shows just the errors. What is the exact line, and is anything failing?

- id: logs-rsyslog-rule
  questions:
    - How do I send a program's log messages to their own file?
    - keep a noisy daemon out of syslog
    - forward logs to a remote syslog server
    - write an rsyslog filter
  answer: >-
    Add a rule in `/etc/rsyslog.d/30-myapp.conf`, such as `if $programname == 'myapp' then
    /var/log/myapp.log`, with `& stop` on the next line, and restart `rsyslog`. `*.* @@host:514` forwards
    everything.

- id: logrotate-perms
  questions:
    - logrotate skips a log because the parent directory has insecure permissions
    - my logs are not being rotated
    - what are the default permissions of /var/log
    - force logrotate to run
  answer: >-
    Add `su root syslog`, or the folder's own user and group, to that logrotate rule; `/var/log` is normally
    775 `root:syslog`. `sudo logrotate -d /etc/logrotate.conf` explains its decisions, and `-f` forces a
    rotation.

- id: cron-editor
  questions:
    - How do I change the editor that crontab uses?
    - crontab -e opens vi and I want nano
    - picked the wrong editor for cron
    - choose another editor for my crontab
  answer: >-
    Run `select-editor`, with `sudo` for root's crontab. For one time only, run `VISUAL=nano crontab -e`.

- id: cron-folders
  questions:
    - Why doesn't my script in /etc/cron.daily run?
    - how do I use cron.hourly
    - what time do the daily cron scripts run
    - script in cron.weekly is ignored
  answer: >-
    A script in one of the cron folders must be executable, start with `#!/bin/sh` or similar, and have no
    dot in its name. Check with `run-parts --test /etc/cron.daily`. The times are in `/etc/crontab`, or set
    by anacron.

- id: cron-reload
  questions:
    - Do I need to restart cron after editing a crontab?
    - are crontab changes picked up automatically
    - how do I activate my cron job
    - is the cron daemon running
  answer: >-
    Cron needs no restart: it picks up changes when you save and leave `crontab -e`. Confirm with `crontab
    -l` and `systemctl status cron`.

- id: cron-environment
  questions:
    - Why does my script work in a terminal but not from cron?
    - command not found only in crontab
    - cron doesn't see my environment variables
    - runs with sudo by hand but fails as a root cron job
  answer: >-
    Cron uses `sh` with a minimal PATH and none of your profile. Use full paths, or set `PATH=` at the top
    of the crontab, and add `>> /tmp/job.log 2>&1` to see the error.

- id: cron-gui-app
  questions:
    - How do I start a graphical program from cron?
    - notify-send doesn't work in crontab
    - cron job can't open the display
    - play a sound or alarm from cron
  answer: >-
    In your own crontab, put `DISPLAY=:0 XDG_RUNTIME_DIR=/run/user/1000` before the command, using your ID
    from `id -u`. A systemd user timer is more reliable, especially on Wayland.

- id: cron-output
  questions:
    - Where does the output of a cron job go?
    - stop cron sending me mail
    - No MTA installed, discarding output
    - where is the cron log
  answer: >-
    Cron mails output to you, or drops it if no mail server is installed. Append `>> /path/job.log 2>&1` to
    keep it, or set `MAILTO=""` to silence it. `journalctl -u cron` shows the runs.

- id: cron-which-file
  questions:
    - What is the difference between /etc/crontab and crontab -e?
    - do I put a username in the crontab line
    - run a cron job as another user
    - where are user crontabs stored
  answer: >-
    `/etc/crontab` and `/etc/cron.d/` need a user name before the command; personal crontabs, stored in
    `/var/spool/cron/crontabs`, must not have one. Edit someone else's with `sudo crontab -u alice -e`.

- id: anacron
  questions:
    - Will a cron job run if the computer was off?
    - what is anacron
    - catch up on missed scheduled tasks
    - daily job on a laptop that isn't always on
  answer: >-
    Plain cron skips missed jobs. Install `anacron` and put the script in `/etc/cron.daily/`, or use a
    systemd timer with `Persistent=true`; both catch up after booting.

- id: cron-overlap
  questions:
    - How do I stop a cron job from running twice at once?
    - cron jobs pile up on each other
    - only start the script if it isn't already running
    - lock file for a scheduled task
  answer: >-
    Wrap it in `flock`, as in `flock -n /tmp/job.lock /path/script.sh`. A new run then exits at once while
    the previous one is still going.

- id: clock-wrong
  questions:
    - Why is my clock wrong?
    - time is off by several hours
    - the clock resets after every boot
    - panel shows a different time than date
  answer: >-
    Run `timedatectl` and check the time zone and that synchronisation is on. Whole hours off means the zone
    or a Windows dual boot; a reset at every boot suggests a flat motherboard battery.

- id: locale-add
  questions:
    - How do I add or generate a locale?
    - list the supported locales
    - switch the system locale to utf-8
    - locale -a doesn't show my language
  answer: >-
    Run `sudo dpkg-reconfigure locales`, tick the ones that you need and pick the default, then log in
    again. `locale -a` lists those available.

- id: factory-reset
  questions:
    - How do I reset Ubuntu to a freshly installed state?
    - restore ubuntu to factory defaults
    - undo everything I installed and changed
    - go back to a clean system without reinstalling
  answer: >-
    There is no reset button: reinstalling is the reliable way, and it erases the system, so back up first.
    If only your desktop settings are broken, a new user account gives you clean ones.

- id: deleted-system-files
  questions:
    - I deleted system files by accident, can I fix it?
    - removed something in /usr/bin or /lib by mistake
    - check all packages for missing or damaged files
    - ran rm on a system folder
  answer: >-
    Run `sudo dpkg --verify` to list missing or changed files, find their packages with `dpkg -S PATH`, and
    run `sudo apt install --reinstall NAME`. If much is gone, back up and reinstall.

- id: service-delete
  questions:
    - How do I delete a systemd service?
    - remove a unit file that I created
    - uninstall my own service
    - delete a systemd timer
  answer: >-
    Run `sudo systemctl disable --now myapp.service`, or `myapp.timer`, move its file out of
    `/etc/systemd/system/`, then run `sudo systemctl daemon-reload`. For a package's service, remove the
    package instead.

- id: service-revert
  questions:
    - How do I undo my changes to a systemd service?
    - remove a systemctl edit override
    - restore the packaged unit file
    - reset a service to its default definition
  answer: >-
    `sudo systemctl revert NAME` deletes your overrides and returns to the package's unit file. Then restart
    the service. `systemctl cat NAME` shows what would go.

- id: service-order
  questions:
    - How do I make a service start before or after another?
    - change the startup order of daemons
    - my boot script must run last
    - finish an init script before the login screen starts
  answer: >-
    Add `After=other.service` or `Before=display-manager.service` under `[Unit]` with `sudo systemctl edit
    NAME`. For a script, `Type=oneshot` under `[Service]` makes later units wait until it finishes. Services
    start in parallel, so name what yours needs rather than aiming for last.

- id: run-folder
  questions:
    - Why does my folder in /var/run disappear at reboot?
    - create a directory in /run at boot
    - daemon can't write its pid file
    - how to use tmpfiles.d
  answer: >-
    `/run`, also called `/var/run`, is in memory and starts empty. Add `RuntimeDirectory=myapp` to the
    service, or put `d /run/myapp 0755 alice alice` in `/etc/tmpfiles.d/myapp.conf`, and keep the PID file
    there.

- id: signals
  questions:
    - What do signals such as HUP, TERM and KILL mean?
    - what is sighup
    - program exited on signal 2 or 15
    - difference between kill and kill -9
  answer: >-
    HUP (1) means that the terminal closed, and makes many daemons reload. INT (2) is Ctrl+C, TERM (15) asks
    a program to quit, KILL (9) forces it, and SEGV (11) is a crash. See `man 7 signal`.

- id: install-date
  questions:
    - How do I find out when Ubuntu was installed?
    - how old is this linux installation
    - date that I set up this system
    - when was my user account created
  answer: >-
    Run `stat -c %w /` for the date when the filesystem was created, or look at `ls -l /var/log/installer`.
    `stat -c %w ~` gives a good guess for your account.

- id: swap-by-process
  questions:
    - Which processes are using swap?
    - swap stays full although ram is free
    - see swap usage per program
    - what got swapped out
  answer: >-
    Install `smem` and run `sudo smem -s swap -r`. Idle pages stay in swap until they are needed, which is
    harmless even when RAM is free again.

- id: cpu-log
  questions:
    - How do I record CPU usage over time?
    - print the cpu percentage without top
    - log which processes spike the processor
    - history of server load
  answer: >-
    Install `sysstat`: `mpstat 5` prints the overall percentage every five seconds, and `pidstat 60 >
    cpu.log` records each active process. `atop` keeps a history that you can replay.

- id: process-hide
  questions:
    - How do I hide my processes from other users?
    - ps aux only shows my own processes
    - what is hidepid
    - other logins can see the commands I run
  answer: >-
    Run `sudo mount -o remount,hidepid=2 /proc`, so that each user sees only their own until reboot; root
    still sees all. It can upset desktop services. `findmnt /proc` shows it, and `hidepid=0` undoes it.

- id: special-devices
  questions:
    - What are /dev/zero, /dev/random and /dev/urandom?
    - should I use urandom or random
    - what is the zero device for
    - do I need more entropy
  answer: >-
    `/dev/zero` gives endless zero bytes, for blank files, and the other two give secure random bytes. On
    current kernels those two are equivalent once the system has booted, and need no extra entropy tool.

- id: device-node
  questions:
    - How are the device files in /dev created?
    - make a character device with mknod
    - a block device node is missing
    - ask udev to recreate device files
  answer: >-
    The kernel and udev create them when a driver finds the hardware; `sudo udevadm trigger` reruns udev's
    rules. `sudo mknod /dev/NAME c MAJOR MINOR` makes one by hand, but a missing node usually means a
    missing driver.

- id: lib-folders
  questions:
    - What are /lib, /lib32 and /lib64 for?
    - where do 64-bit libraries go on ubuntu
    - there is no lib64 with libraries like on fedora
    - what is /usr/lib/x86_64-linux-gnu
  answer: >-
    Ubuntu keeps 64-bit libraries in `/usr/lib/x86_64-linux-gnu` and 32-bit ones in
    `/usr/lib/i386-linux-gnu`. `/lib64` holds little but the loader, and `/lib32` serves multilib compilers.
    Put your own in `/usr/local/lib`.

- id: console-messages
  questions:
    - How do I stop kernel messages appearing on the console?
    - dmesg lines keep interrupting my tty
    - log spam over the login prompt
    - lower the console log level
  answer: >-
    Run `sudo dmesg -n 1`. To keep it, put `kernel.printk = 1 4 1 7` in `/etc/sysctl.d/99-console.conf`. The
    messages are still logged.

- id: benchmark-system
  questions:
    - How do I benchmark my computer?
    - compare the speed of two pcs
    - cpu and memory performance test for linux
    - get a performance score for my server
  answer: >-
    Install `sysbench` and run `sysbench cpu --threads=$(nproc) run` and `sysbench memory run` on each
    machine. `7z b` is another quick test, and the Phoronix Test Suite is thorough.

- id: cron-from-script
  questions:
    - How do I add a cron job from a script?
    - edit the crontab without an editor
    - install a crontab non-interactively
    - append a line to crontab automatically
  answer: >-
    Run `(crontab -l; echo '0 3 * * * /path/job') | crontab -`, which keeps the existing jobs but adds a
    duplicate if repeated. As root, writing a file in `/etc/cron.d/`, with a user field, is tidier.
