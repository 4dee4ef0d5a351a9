- id: x-wont-start
  questions:
    - Why won't X start?
    - "fatal server error: no screens found"
    - failed to start the x server
    - startx gives errors
    - an xorg update broke my gui
  answer: >-
    Look for `(EE)` lines in `/var/log/Xorg.0.log` or `~/.local/share/xorg/Xorg.0.log`, and rename any
    `/etc/X11/xorg.conf` so that X detects the hardware itself. Which graphics card is it, and what changed?

- id: x-crashes
  questions:
    - Why does X keep crashing or freezing?
    - randomly thrown back to the login screen
    - xorg segfault
    - gui locks up but the mouse still moves
  answer: >-
    The cause is usually the graphics driver. Press Ctrl+Alt+F3 and read `journalctl -b -p err` and the end
    of `Xorg.0.log.old`. Which card and driver is it, and does a particular program trigger it?

- id: xorg-conf-help
  questions:
    - Can you help me with my xorg.conf?
    - any xorg config expert
    - what should go in my x configuration
    - x ignores my xorg.conf changes
  answer: >-
    Modern Xorg rarely needs one, so try without it first. `man xorg.conf` lists the sections, and the Xorg
    log shows which file was read and what it rejected. What are you trying to achieve, on which card?

- id: xorg-conf-edit
  questions:
    - How do I edit xorg.conf?
    - xorg.conf opens blank in gedit
    - change the x config from a console
    - do I need to restart after editing xorg.conf
  answer: >-
    Make a copy, run `sudo nano /etc/X11/xorg.conf`, then log out or reboot to apply it. Mind the capital X
    in `X11`. On current releases the file doesn't exist until you create it.

- id: xorg-conf-generate
  questions:
    - How do I generate a new xorg.conf?
    - recreate the x config file
    - dpkg-reconfigure xserver-xorg does nothing
    - make a fresh xorg.conf from my hardware
  answer: >-
    With X stopped, `sudo Xorg -configure` writes `xorg.conf.new`; for NVIDIA, use `sudo nvidia-xconfig`.
    Usually you need none. `dpkg-reconfigure xserver-xorg` only wrote one on old releases.

- id: x-reconfigure
  questions:
    - How do I reset or reconfigure X?
    - edited xorg.conf and now there's no picture
    - redetect my monitor and video card
    - put the video settings back to default
    - wiped xorg.conf by accident
  answer: >-
    From a text console or recovery mode, run `sudo mv /etc/X11/xorg.conf /etc/X11/xorg.conf.old` and
    reboot; X then detects everything itself. On releases before 8.04, run `sudo dpkg-reconfigure
    xserver-xorg`.

- id: x-reinstall
  questions:
    - How do I reinstall Xorg and the open graphics drivers?
    - removed nouveau and nvidia and now nothing shows
    - restore the default video drivers
    - repair the x11 packages
  answer: >-
    From a text console, run `sudo apt install --reinstall xserver-xorg-core xserver-xorg-video-all
    xserver-xorg-input-all libgl1-mesa-dri` and reboot. Rename any `/etc/X11/xorg.conf` too.

- id: x-choose-driver
  questions:
    - How do I choose which video driver X uses?
    - change nv to nvidia by hand
    - force the vesa driver
    - what busid goes in xorg.conf
  answer: >-
    Use Additional Drivers where you can. By hand, set `Driver` in the Device section of
    `/etc/X11/xorg.conf`. A `BusID` is decimal, so `04:00.0` from `lspci` becomes `PCI:4:0:0`.

- id: x-logs
  questions:
    - Where is the Xorg log?
    - find x server errors
    - what do EE lines in Xorg.0.log mean
    - what is .xsession-errors
  answer: >-
    The Xorg log is `/var/log/Xorg.0.log` or `~/.local/share/xorg/Xorg.0.log`; `(EE)` marks errors and
    `(WW)` mostly harmless warnings. Desktop errors go to `~/.xsession-errors` or `journalctl --user -b`.

- id: x-version
  questions:
    - Which version of Xorg do I have?
    - check the x server version
    - what x.org release is installed
    - x11 version command
  answer: >-
    Run `apt policy xserver-xorg-core`, or `xdpyinfo | grep version` inside an Xorg session.

- id: what-is-x
  questions:
    - What are X, X11 and Xorg?
    - is x11 the same thing as xorg
    - xfree86 versus x.org
    - is wayland replacing x
  answer: >-
    X11, or X, is the protocol for graphical programs, and Xorg is the server that implements it, forked
    from XFree86. Wayland is its successor and Ubuntu's default; X programs still run there through
    Xwayland.

- id: x-stop
  questions:
    - How do I stop the X server?
    - kill x and drop to a console
    - exit gnome to a plain terminal
    - shut down gdm or lightdm temporarily
  answer: >-
    Stopping X closes your programs and loses unsaved work: press Ctrl+Alt+F3, log in and run `sudo
    systemctl stop display-manager`; `start` brings it back. Old releases used `sudo service lightdm stop`
    or `gdm`.

- id: ctrl-alt-backspace
  questions:
    - How do I enable or disable Ctrl+Alt+Backspace?
    - ctrl alt backspace no longer restarts x
    - get the zap shortcut back
    - keep killing my session with control alt backspace
  answer: >-
    Ctrl+Alt+Backspace is off by default because it loses unsaved work. In GNOME Tweaks, under Keyboard,
    Additional Layout Options, set Key sequence to kill the X server, or run `setxkbmap -option
    terminate:ctrl_alt_bksp`. It works only on Xorg.

- id: back-from-console
  questions:
    - How do I get back to the desktop from a text console?
    - pressed ctrl alt f1 and I'm stuck in text mode
    - return to the gui from a tty
    - leave the full screen terminal
  answer: >-
    Press Ctrl+Alt+F2 on current Ubuntu, where F1 is the login screen. On older releases and most other
    flavours, press Ctrl+Alt+F7.

- id: console-blank
  questions:
    - Why are my text consoles black or garbled?
    - ctrl alt f1 gives a blank screen
    - can't switch to a tty
    - virtual terminals don't display with nvidia
  answer: >-
    Try Ctrl+Alt+F3, adding Fn on a laptop, or `sudo chvt 3`. A blank console is usually a graphics driver
    issue; with NVIDIA, try the kernel parameter `nvidia-drm.modeset=1`. Which driver are you using?

- id: console-resolution
  questions:
    - How do I change the text console's resolution?
    - set the framebuffer mode
    - tty is low res
    - vga= or gfxpayload has no effect
  answer: >-
    Add a kernel parameter such as `video=1024x768` in `/etc/default/grub` and run `sudo update-grub`. With
    NVIDIA's driver, set `GRUB_GFXMODE=1024x768` and `GRUB_GFXPAYLOAD_LINUX=keep` there instead.

- id: console-font-size
  questions:
    - How do I change the font on the text console?
    - tty letters are tiny
    - bigger console font on a server
    - use terminus in the virtual terminal
  answer: >-
    Run `sudo dpkg-reconfigure console-setup` and choose a font, such as Terminus, and a size.

- id: console-scroll-copy
  questions:
    - How do I scroll or copy text in a tty?
    - shift page up doesn't work on the console
    - copy and paste without a mouse on a server
    - mouse selection in text mode
  answer: >-
    Use `tmux`: Ctrl+B then `[` scrolls and selects, and Ctrl+B then `]` pastes. `gpm` adds mouse selection.
    Shift+Page Up only works on kernels before 5.9, so pipe long output to `less`.

- id: startx-xinitrc
  questions:
    - How do I choose what startx runs?
    - set up .xinitrc
    - start my window manager without a login manager
    - startx shows only a background
  answer: >-
    Put a line such as `exec startxfce4` or `exec openbox-session` in `~/.xinitrc`, then run `startx`
    without `sudo`. It needs the `xinit` package and a desktop or window manager installed.

- id: run-on-other-display
  questions:
    - How do I start a program on the desktop from SSH or a console?
    - send a gui app to display :0
    - set the DISPLAY variable
    - xrandr or xset over ssh is unable to open display
  answer: >-
    As the user who is logged in there, run `DISPLAY=:0 program`. `echo $DISPLAY` in a desktop terminal
    gives the right number; if access is refused, copy its `XAUTHORITY` value too.

- id: nested-x
  questions:
    - How do I run a second X session?
    - x server inside a window
    - two desktops running at once
    - xnest or xephyr
  answer: >-
    For one in a window, install `xserver-xephyr`, run `Xephyr :2 &`, then `DISPLAY=:2 openbox`. For a full
    one, use Switch User, or run `startx` on another text console.

- id: xresources
  questions:
    - How do I use .Xresources?
    - change xterm or urxvt font and colours
    - xresources isn't loaded at login
    - .Xdefaults is ignored
  answer: >-
    Put lines such as `XTerm*faceSize: 12` in `~/.Xresources` and run `xrdb -merge ~/.Xresources`. If your
    session doesn't load it, add that command, with the full path, to Startup Applications.

- id: multiseat
  questions:
    - Can two people use one computer with separate screens and keyboards?
    - multiseat setup
    - multi-seat with two mice and monitors
    - several users at once on a single pc
  answer: >-
    Multiseat needs one graphics card per seat. List devices with `loginctl seat-status`, then assign a
    card, keyboard and mouse with `sudo loginctl attach seat1 DEVICE`. `loginctl flush-devices` undoes it.

- id: share-keyboard-mouse
  questions:
    - How do I share one keyboard and mouse between computers?
    - synergy on ubuntu
    - software kvm
    - move the pointer across to my other pc
  answer: >-
    Install `barrier`, a free fork of Synergy, on both computers, with the one that has the keyboard as
    server. It needs the Xorg session.

- id: x-headless
  questions:
    - How do I start X with no monitor attached?
    - desktop won't load on a headless box
    - fake a display for remote access
    - dummy screen for xorg
  answer: >-
    Plug in a cheap HDMI dummy plug, or configure `xserver-xorg-video-dummy` in `xorg.conf`. To run one
    program without a screen, install `xvfb` and use `xvfb-run PROGRAM`.

- id: xdg-runtime-dir
  questions:
    - What does "XDG_RUNTIME_DIR not set" mean?
    - "error: XDG_RUNTIME_DIR not set in the environment"
    - "QStandardPaths: XDG_RUNTIME_DIR not set, defaulting to '/tmp/runtime-root'"
    - XDG_RUNTIME_DIR is invalid or not set
  answer: >-
    The program was started outside your login session, usually through `sudo`, `su` or cron. Ignore the
    message if it works; otherwise run it as your own user from a terminal on the desktop.

- id: x-as-root
  questions:
    - Is it normal for Xorg to run as root?
    - x server process owned by root in top
    - rootless xorg
    - is xorg running as root a risk
  answer: >-
    Xorg running as root is normal with LightDM, SDDM and some drivers, and your programs still run as you.
    GDM usually runs Xorg as your own user, and Wayland sessions always do.

- id: wayland-about
  questions:
    - What are Wayland and Mir?
    - how does wayland differ from x
    - did ubuntu ever switch to mir
    - what is xwayland for
  answer: >-
    Wayland replaces X, with the desktop drawing the screen itself, and is Ubuntu's default; XWayland runs
    older programs. Mir was Canonical's own replacement, never became the desktop default, and now serves
    mainly embedded devices.

- id: x-display-numbers
  questions:
    - What do :0, :0.1 and :1 mean in DISPLAY?
    - number of my second x screen
    - move a window between separate x screens
    - separate x screen or one big desktop
  answer: >-
    The first number is the X server and the second its screen, so `DISPLAY=:0.1 PROGRAM` uses the second
    screen. Windows can't move between separate screens; join the monitors with `xrandr` for that.

- id: console-blanking
  questions:
    - How do I stop the text console from blanking?
    - server screen goes dark after ten minutes
    - disable tty screensaver
    - turn off the console display when idle
  answer: >-
    Run `setterm --blank 0` on that console, or add the kernel parameter `consoleblank=0` to keep it. A
    number of seconds, such as `consoleblank=300`, turns blanking on instead.

- id: hide-pointer
  questions:
    - How do I hide the mouse pointer when it is idle?
    - auto hide the cursor in x11
    - no pointer on a kiosk screen
    - cursor should vanish when not moving
  answer: >-
    On Xorg, install `unclutter` and run `unclutter -idle 3`. `startx -- -nocursor` hides it for good. GNOME
    on Wayland needs an extension instead.

- id: x-stuck-cursor
  questions:
    - Why is there a second cursor or black X stuck on my screen?
    - ghost mouse pointer in the middle of the display
    - cursor is a corrupted square
    - use a software cursor in xorg
  answer: >-
    A stuck or corrupted pointer is usually a hardware cursor glitch in the graphics driver. Log out and in;
    if it returns, add `Option "SWcursor" "true"` to the Device section of your Xorg configuration.

- id: x-baddevice
  questions:
    - "What does \"X Error: BadDevice\" mean?"
    - invalid or uninitialized input device when starting programs
    - x error of failed request in the terminal
    - badwindow or badmatch with a major opcode
  answer: >-
    If the program still runs, ignore it. BadDevice usually comes from `xorg.conf` listing a Wacom tablet
    that isn't there; comment those lines out. If it crashes, which program and graphics driver are you
    using?

- id: xorg-conf-swap
  questions:
    - Can I keep several xorg.conf files or reuse an old one?
    - switch between two x configurations
    - does restoring xorg.conf bring back the driver
    - something keeps rewriting my xorg.conf
  answer: >-
    Keep copies of `xorg.conf` in `/etc/X11` and choose one with `startx -- -config NAME`. The file only
    selects a driver, which must be installed separately. Tools such as `nvidia-xconfig` rewrite it, so keep
    a backup.

- id: console-screenshot
  questions:
    - How do I take a screenshot of a text console?
    - capture a tty without x
    - framebuffer screenshot tool
    - save what is on the virtual terminal
  answer: >-
    Install `fbcat` and run `sudo fbgrab shot.png`. For just the text of the first console, run `sudo
    setterm --dump=1 --file screen.txt`.
