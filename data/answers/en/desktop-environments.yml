- id: desktop-trouble
  questions:
    - Something is wrong with my desktop session, where do I start?
    - gnome is acting weird
    - need help with my desktop, it's all messed up
    - any gnome expert here, having issues
  answer: >-
    Try logging in as a new test user: if that works, the fault is in your own settings or extensions. Which
    desktop and Ubuntu release is it, and what changed just before?

- id: kde-trouble
  questions:
    - Can you help with a KDE problem?
    - anyone know kubuntu
    - plasma is misbehaving
    - having trouble with kwin on my kubuntu box
  answer: >-
    Try a new test user first, to tell your own settings from a system fault; most options are in System
    Settings. Which Plasma version is it, and what goes wrong? The #kubuntu channel specialises in KDE.

- id: xfce-trouble
  questions:
    - Can you help with an Xfce problem?
    - new to xubuntu and have a question
    - xfce is acting strangely
    - something broke in my xubuntu session
  answer: >-
    Most options are in `xfce4-settings-manager`, and clearing saved sessions under Session and Startup
    cures many odd faults. What goes wrong, and does a new user see it too? The #xubuntu channel specialises
    in Xfce.

- id: lubuntu-trouble
  questions:
    - Can you help with Lubuntu's desktop?
    - lxde question
    - where are the settings in lxqt
    - problem with my lubuntu session
  answer: >-
    Settings are under Preferences in the menu: `lxqt-config` on current Lubuntu, or `lxappearance` and
    `lxrandr` on the older LXDE. Which release is it, and what are you trying to change?

- id: mate-cinnamon-trouble
  questions:
    - Can you help with a MATE or Cinnamon problem?
    - ubuntu mate desktop glitch
    - cinnamon keeps crashing to fallback mode
    - anyone running mate, mine is acting up
  answer: >-
    Try a new test user to rule out your own settings and applets; options are in `mate-control-center` or
    `cinnamon-settings`. What goes wrong, on which release and graphics card?

- id: unity-trouble
  questions:
    - Can you help with a Unity problem?
    - unity is glitching
    - the unity dash is stuck on screen
    - unity keeps crashing on me
  answer: >-
    Restart Unity with `setsid unity` from a terminal, and check the graphics driver, because Unity needs 3D
    acceleration. Which release is it, and does another user have the same problem? Current Ubuntu uses
    GNOME instead.

- id: unity-reset
  questions:
    - How do I reset Unity?
    - changed something in ccsm and lost the launcher and top bar
    - unity --reset is deprecated
    - unity won't load, no launcher or dash
    - put compiz back to defaults
  answer: >-
    This erases your Compiz and Unity settings: run `dconf reset -f /org/compiz/`, then `setsid unity` or
    log in again. Also check that Ubuntu Unity Plugin is ticked in `ccsm`. Releases up to 12.04 used `unity
    --reset`.

- id: unity-customise
  questions:
    - How do I customise Unity?
    - tweak the unity launcher and dash
    - where is myunity or ubuntu tweak
    - change unity's reveal edge and behaviour
  answer: >-
    Install `unity-tweak-tool`, which covers the launcher, panel, fonts and themes; finer options are in the
    Unity plugin of `ccsm`. On current Ubuntu's GNOME desktop, use Settings and `gnome-tweaks`.

- id: unity-2d
  questions:
    - Why do I only get Unity 2D?
    - always falls back to the 2d session
    - unity 3d won't start but no effects works
    - check whether I'm on unity 2d or 3d
  answer: >-
    Unity falls back to 2D when 3D acceleration is missing, so run `/usr/lib/nux/unity_support_test -p` and
    check Additional Drivers. Which graphics card is it? Unity 2D was dropped after 12.04.

- id: unity-hud-alt
  questions:
    - How do I stop the Alt key opening the HUD?
    - alt brings up type your command in unity
    - disable unity hud
    - change the key for the unity hud
  answer: >-
    In Unity's System Settings, open Keyboard, Shortcuts, Launchers, and clear Key to show the HUD with
    Backspace. Current Ubuntu's GNOME desktop has no HUD.

- id: unity-online-results
  questions:
    - How do I remove Amazon and online results from the dash?
    - why is there an amazon icon in the launcher
    - turn off shopping lens suggestions
    - stop unity searching the web
  answer: >-
    Turn off online search results in System Settings, under Security & Privacy, and unlock the Amazon icon
    from the launcher. They were affiliate links, and 20.04 and later have neither.

- id: global-menu
  questions:
    - How do I turn the global menu on or off?
    - put the file edit menus back in the window
    - mac style menu bar in the top panel
    - unity hides application menus until I hover
  answer: >-
    In Unity, open Appearance, then Behavior, and choose where menus appear and whether they always show.
    GNOME has no global menu; KDE has a Global Menu widget and MATE has `mate-applet-appmenu`.

- id: classic-gnome
  questions:
    - How do I get the classic GNOME 2 desktop back?
    - I hate unity, want the old interface
    - gnome classic or fallback isn't in my session list
    - old style desktop with applications and places menus
    - switch from unity to gnome classic
  answer: >-
    Install `gnome-session-flashback`, log out and pick GNOME Flashback in the login screen's session menu.
    MATE (`ubuntu-mate-desktop`) is the continuation of GNOME 2. On 11.04, simply choose Ubuntu Classic at
    login.

- id: install-gnome
  questions:
    - How do I install the GNOME desktop?
    - get gnome shell
    - install gnome 3 from the terminal
    - go from kubuntu or xubuntu to regular ubuntu
    - I want plain vanilla gnome
  answer: >-
    Run `sudo apt install ubuntu-desktop` for Ubuntu's version, or `gnome-session` for plain GNOME, then log
    out and pick it in the login screen's session menu. Your other desktop stays installed.

- id: reinstall-desktop
  questions:
    - How do I reinstall the desktop?
    - accidentally removed gnome
    - uninstalled something and it took the whole gui with it
    - repair the gnome packages
  answer: >-
    Press Ctrl+Alt+F3, log in, run `sudo apt install ubuntu-desktop` and reboot. That pulls the missing
    parts back in without touching your files or personal settings.

- id: desktop-metapackage
  questions:
    - removing evolution wants to take ubuntu-desktop too
    - will losing the ubuntu-desktop package remove gnome
    - what is the ubuntu-desktop metapackage
  answer: >-
    `ubuntu-desktop` is only a metapackage, a list of dependencies, so losing it alone leaves the desktop in
    place. But answer no if apt also lists `gdm3`, `gnome-shell` or dozens of others. Take care with
    `autoremove` afterwards, and reinstall it before a release upgrade.

- id: desktops-side-by-side
  questions:
    - Can I have several desktop environments installed together?
    - will installing kde overwrite gnome
    - is it safe to add xfce next to unity
    - does kubuntu-desktop replace what I have
  answer: >-
    Desktops install side by side and you pick one at the login screen; your files stay. Expect duplicate
    programs in the menus, and possibly a different login screen and boot logo.

- id: kde-apps-on-gnome
  questions:
    - Can I run KDE programs on GNOME?
    - do gtk apps work in kubuntu
    - is this app kde only
    - any harm using k3b or amarok under gnome or xfce
  answer: >-
    Any desktop runs programs made for another. Install the package as usual and apt adds the libraries it
    needs; the cost is some disk space and a slightly different look.

- id: which-desktop-best
  questions:
    - Which desktop environment is best?
    - gnome or kde
    - what can kde do that gnome can't
    - unity vs gnome shell
    - recommend a desktop to try
  answer: >-
    The choice is a matter of taste: GNOME is simple and polished, KDE Plasma is very configurable, and
    Xfce, MATE and LXQt are lighter and traditional. They run the same programs, so try each from a live
    USB.

- id: default-desktop
  questions:
    - Which desktop does Ubuntu use by default?
    - is ubuntu gnome or kde
    - does ubuntu still ship unity
    - what's the default window manager
  answer: >-
    GNOME, with the Mutter window manager, since 17.10. Ubuntu used Unity from 11.04 to 17.04 and GNOME 2
    before that. Kubuntu uses KDE, Xubuntu Xfce and Lubuntu LXQt.

- id: gnome-version
  questions:
    - Which version of GNOME or KDE do I have?
    - find my plasma version
    - what xfce release am I running
  answer: >-
    Run `gnome-shell --version`, `plasmashell --version` or `xfce4-session --version`. The About page in
    Settings shows it too.

- id: newer-desktop-version
  questions:
    - Can I get a newer GNOME or KDE on my release?
    - upgrade to the latest gnome
    - why is nautilus an older version than upstream
    - newest plasma on lts
  answer: >-
    The desktop's version is fixed for each Ubuntu release, so the safe way is to upgrade Ubuntu. PPAs that
    replace the desktop often break it; single apps are available newer as Flatpaks or snaps.

- id: light-desktop
  questions:
    - What is a lightweight desktop or window manager?
    - gnome is too heavy for this pc, anything lighter
    - other window managers besides gnome and kde
    - minimal wm with a taskbar
  answer: >-
    Try Xfce (`xfce4`) or LXQt (`lxqt`) for a full but light desktop. `icewm`, `fluxbox` and `openbox` are
    lighter still. Install one and choose it at the login screen.

- id: wm-vs-desktop
  questions:
    - What is the difference between a window manager and a desktop environment?
    - what is a window manager
    - what are metacity and mutter
    - wm versus de versus display manager
  answer: >-
    A window manager draws borders and moves windows. A desktop environment bundles one with panels, a file
    manager and settings. A display manager, such as GDM, is just the login screen.

- id: gtk-vs-qt
  questions:
    - What are GTK and Qt?
    - does gnome use gtk and kde use qt
    - which gtk version do I have
    - difference between a gtk theme and a metacity theme
  answer: >-
    GTK and Qt are toolkits that draw buttons and menus: GNOME and Xfce use GTK, and KDE uses Qt. A GTK
    theme styles a window's contents, a window manager theme its border. `dpkg -l 'libgtk*'` shows your
    versions.

- id: bare-window-manager
  questions:
    - Why do I only get an empty screen in Openbox or Fluxbox?
    - openbox is just a grey background and a cursor
    - how do I log out of openbox
    - fluxbox has no icons or anything
  answer: >-
    An empty screen is normal for a bare window manager: right-click the background for its menu, which
    includes Exit. Add a panel such as `tint2`, and set a wallpaper with `feh`.

- id: window-manager-config
  questions:
    - How do I configure Fluxbox, Openbox or another window manager?
    - edit the fluxbox right click menu
    - help with awesome or xmonad
    - openbox autostart and keybindings
  answer: >-
    Each window manager has text files in your home: `~/.fluxbox` (menu, keys, startup),
    `~/.config/openbox`, `~/.config/i3` or `~/.config/awesome`. Start helpers such as `nm-applet` from its
    startup file. Which one is it, and what do you want to change?

- id: switch-window-manager
  questions:
    - How do I change the window manager?
    - use openbox inside xfce
    - swap metacity for another wm
    - replace the running window manager
  answer: >-
    On Xorg, run the new one with `--replace`, as in `openbox --replace`, or pick its session at the login
    screen. GNOME Shell and Unity can't use a different window manager.

- id: session-not-listed
  questions:
    - Why is my desktop missing from the login screen's session list?
    - installed awesome but can't select it at login
    - list the installed desktop sessions
    - removed desktop still offered at login
  answer: >-
    The list comes from the `.desktop` files in `/usr/share/xsessions` and `/usr/share/wayland-sessions`, so
    look there and restart. The gear appears only after you click your name, and automatic login skips it.

- id: login-no-gear
  questions:
    - Why is there no gear icon on the login screen?
    - no gear icon to pick a session
    - there's no gear icon
    - can't find the cog to choose Ubuntu on Xorg
    - session chooser is missing at login
  answer: >-
    The gear appears at the bottom right only after you click your name, and only when you are logged out,
    not locked. If it is still missing, just one session is available, usually because Wayland is off and
    you are already on Xorg. Check with `echo $XDG_SESSION_TYPE`.

- id: empty-desktop
  questions:
    - Why do I only see the wallpaper after logging in?
    - no panels or icons after login, only a mouse pointer
    - blank purple desktop with no menus
    - logged in and the desktop never finishes loading
  answer: >-
    Usually the graphics driver or your desktop settings are broken. Press Ctrl+Alt+F3, log in and read
    `journalctl -b -p err`. Does a new user get a working desktop, and did you just change drivers?

- id: gnome-shell-crash
  questions:
    - Why does GNOME Shell keep crashing?
    - gnome-shell segfaults after login
    - gnome hangs when I sign in
    - where are the gnome shell logs
  answer: >-
    Extensions are the usual cause, so run `gsettings set org.gnome.shell disable-user-extensions true` and
    log in again. If it still crashes, read `journalctl -b /usr/bin/gnome-shell` and check the graphics
    driver.

- id: slow-desktop-login
  questions:
    - Why does the desktop take so long to appear after login?
    - long wait after typing my password
    - gnome session loads slowly
    - panels take half a minute to show up
  answer: >-
    Look for timeouts in `journalctl --user -b`, and turn off extensions and Startup Applications one at a
    time. Is it just as slow for a new user?

- id: settings-daemon-error
  questions:
    - Why does the GNOME Settings Daemon fail to start?
    - error starting gnome-settings-daemon
    - theme suddenly turned grey and plain
    - settings daemon crashed and my look reverted
  answer: >-
    The settings daemon applies themes, fonts and media keys, so log out and in to restart it. If it recurs,
    read `journalctl --user -b`, check for a full disk, and try a new user.

- id: settings-not-saved
  questions:
    - Why don't my desktop settings stick?
    - can't change wallpaper, it goes straight back
    - dock favourites reset at every login
    - failed to commit changes to dconf
  answer: >-
    Your settings files may belong to root after running a graphical program with `sudo`. Check `ls -l
    ~/.config/dconf`, fix it with `sudo chown -R $USER: ~/.config/dconf`, and make sure the disk isn't full.

- id: gsettings-no-schema
  questions:
    - What does "No such schema" from gsettings mean?
    - No such key when running gsettings set
    - "\"GLib-GIO-ERROR: Settings schema is not installed\""
    - gsettings command from a guide is rejected
  answer: >-
    The setting is misspelt, or belongs to a program or GNOME version that you don't have. Search for it
    with `gsettings list-recursively | grep -i WORD`. With conda active, use `/usr/bin/gsettings`, as
    conda's own copy may not see the desktop's settings.

- id: gsettings-undo
  questions:
    - How do I undo a gsettings command?
    - reset one gnome setting to its default
    - see the current value of a gsettings key
    - is a gsettings change permanent
  answer: >-
    A gsettings change lasts until you change it again. Repeat the command with `reset` in place of `set`
    and no value, as in `gsettings reset org.gnome.desktop.interface clock-show-seconds`. `get` shows the
    current value.

- id: gsettings-sudo
  questions:
    - Why does gsettings have no effect with sudo?
    - Failed to execute child process "dbus-launch" (No such file or directory)
    - Cannot autolaunch D-Bus without X11 $DISPLAY
    - sudo gsettings set does nothing
  answer: >-
    Desktop settings belong to each user and need that user's session. Run the command without `sudo`, in a
    terminal on the desktop. If a remote desktop session reports `dbus-launch` missing, run `sudo apt
    install dbus-x11`.

- id: dconf-editor
  questions:
    - What is the GNOME configuration editor called?
    - where is gconf-editor
    - where does gnome store its settings
    - is there a registry editor for gnome
  answer: >-
    Install `dconf-editor`, or use `gsettings` in a terminal; old releases used `gconf-editor`. Settings
    live in `~/.config/dconf/user`, and most programs keep their own files under `~/.config`.

- id: reset-kde
  questions:
    - How do I reset KDE Plasma?
    - kde desktop is broken, want the defaults
    - lost my plasma panel
    - restore kubuntu's default taskbar
  answer: >-
    For a lost panel, right-click the desktop and choose Add Panel, then Default Panel. To reset the whole
    layout, log out and rename `~/.config/plasma-org.kde.plasma.desktop-appletsrc` from a text console.

- id: reset-xfce
  questions:
    - How do I reset Xfce to its defaults?
    - xubuntu panel is gone
    - messed up my xfce settings
    - restore the default xfce4 panel
  answer: >-
    For a vanished panel, press Alt+F2 and run `xfce4-panel`. For a full reset, log out and run `mv
    ~/.config/xfce4 ~/.config/xfce4.old` from a text console.

- id: kde-shortcuts
  questions:
    - Where are the keyboard shortcuts in KDE?
    - switch virtual desktops in plasma
    - kubuntu hotkey to lock the screen
    - change kde key bindings
  answer: >-
    Open System Settings, then Shortcuts. By default Ctrl+F1 to Ctrl+F4 switch desktops, Meta+L or
    Ctrl+Alt+L locks the screen, and Alt+Space runs a command.

- id: kde-effects
  questions:
    - How do I change desktop effects in KDE?
    - turn off plasma transparency
    - kwin compositing keeps switching off
    - kde menus are see-through and unreadable
  answer: >-
    Open System Settings and search for Desktop Effects, where Blur and Translucency are set; the Compositor
    page has the rest. On X11, Alt+Shift+F12 toggles compositing.

- id: session-reopens-apps
  questions:
    - How do I stop programs reopening when I log in?
    - xfce restores my apps from last time
    - clear the saved session
    - kde starts everything that was open at shutdown
  answer: >-
    In Xfce, clear the saved sessions in Session and Startup and untick Save session when logging out. In
    KDE, choose an empty session under Desktop Session. On GNOME, check Startup Applications.

- id: session-restore
  questions:
    - Can the desktop remember my open programs after a reboot?
    - restore windows on the same workspaces at login
    - save my gnome session
    - what does the session manager do
  answer: >-
    KDE and Xfce can: turn on session saving under Desktop Session in KDE, or Session and Startup in Xfce.
    GNOME on 22.04 and 24.04 can't, so use Startup Applications or suspend instead.

- id: autostart-other-desktops
  questions:
    - Where are the startup applications in Xubuntu, Kubuntu or Lubuntu?
    - autostart a program in xfce
    - run a script when kde starts
    - lxde launch app at login
  answer: >-
    Use Session and Startup in Xfce, Autostart in KDE's System Settings, or Session Settings in LXQt. All of
    them also run `.desktop` files placed in `~/.config/autostart`.

- id: minimal-gui
  questions:
    - How do I install a minimal graphical desktop without the extra apps?
    - ubuntu-desktop without office and mail
    - just x and a window manager
    - run a gui program with no desktop environment
  answer: >-
    Run `sudo apt install --no-install-recommends ubuntu-desktop-minimal`, or `sudo apt install xorg
    openbox` and then `startx` for the bare minimum. Add `lightdm` if you want a login screen.

- id: other-desktop-apps-in-menu
  questions:
    - How do I hide KDE programs from my GNOME menus?
    - menus cluttered with apps from both desktops
    - show only gnome apps under gnome
    - duplicate entries after installing kubuntu-desktop
  answer: >-
    Hide them with `alacarte` or `menulibre`. By hand, copy the program's `.desktop` file to
    `~/.local/share/applications` and add `OnlyShowIn=KDE;` to its main section.

- id: netbook-remix
  questions:
    - How do I get a normal desktop on Netbook Remix?
    - turn off the netbook launcher
    - unr switch to classic desktop
    - netbook edition maximises every window
  answer: >-
    Log out and choose the GNOME or Desktop session; `maximus` is what maximised every window. The netbook
    edition ended with 11.04, and Lubuntu or Xubuntu suits small laptops now.

- id: compiz-trouble
  questions:
    - Can you help with a Compiz problem?
    - compiz fusion stopped working
    - beryl issues anyone
    - is there a channel for compiz
    - my ccsm plugins do nothing
  answer: >-
    Run `compiz --replace` in a terminal and read its errors; it needs working 3D acceleration. Which
    graphics card and driver do you have? It had its own channel, #compiz. Current Ubuntu's GNOME doesn't
    use Compiz.

- id: compiz-settings
  questions:
    - Where are the Compiz settings?
    - what's the tool to configure compiz
    - install ccsm
    - get more visual effects like fire and wobbly windows
  answer: >-
    Install `compizconfig-settings-manager` and run `ccsm`; `compiz-plugins` and `compiz-plugins-extra` add
    more effects. That applies to Unity, MATE and Xfce. On GNOME, use extensions such as Burn My Windows.

- id: effects-cannot-enable
  questions:
    - Why can't desktop effects be enabled?
    - visual effects could not be enabled
    - the composite extension is not available
    - 3d desktop effects won't turn on with my card
  answer: >-
    Effects need 3D acceleration, so check Additional Drivers and run `glxinfo | grep -i render`; software
    rendering means the driver isn't working. Which graphics card is it? Also make sure `xorg.conf` doesn't
    disable Composite.

- id: desktop-cube
  questions:
    - How do I get the rotating desktop cube?
    - compiz cube only has two sides
    - enable the 3d cube or sphere
    - make the cube transparent and change its caps
  answer: >-
    In `ccsm`, enable Desktop Cube and Rotate Cube, set the horizontal desktop size to 4 under General
    Options, then drag with Ctrl+Alt. Cube Reflection and Deformation adds caps and spheres. On GNOME, use
    the Desktop Cube extension.

- id: compiz-off
  questions:
    - How do I turn Compiz off?
    - get rid of compiz
    - disable the fancy desktop effects
    - go back to metacity
  answer: >-
    Run `metacity --replace` (`marco --replace` on MATE); old releases also had Visual Effects, None under
    Appearance. Unity can't run without Compiz. On current GNOME, turn off animations in the Accessibility
    settings.

- id: compiz-restart
  questions:
    - How do I restart Compiz?
    - reload compiz without logging out
    - compiz dies when I close the terminal
    - start compiz again after a crash
  answer: >-
    Press Alt+F2 and run `compiz --replace`, or use `setsid compiz --replace` in a terminal so that it
    survives closing it. Your windows stay open.

- id: xgl-beryl
  questions:
    - What are Xgl and Beryl?
    - how to set up xgl with ati or nvidia
    - install beryl
    - aiglx or xserver-xgl for a 3d desktop
  answer: >-
    Xgl, AIGLX and Beryl were early ways to get 3D desktop effects. Beryl merged into Compiz, and Xgl is
    obsolete because Xorg does that itself, so remove `xserver-xgl` and use Compiz with a working 3D driver.
    GNOME now has effects built in.

- id: effects-slow-games
  questions:
    - Do desktop effects slow down games and video?
    - opengl apps flicker with compiz on
    - does compositing use resources in fullscreen
    - 3d programs glitch when effects are enabled
  answer: >-
    Desktop effects can slow games and video. Enable Unredirect Fullscreen Windows under Composite in
    `ccsm`, or turn compositing off while playing. Current GNOME bypasses it for full-screen windows
    automatically.

- id: compositor-light
  questions:
    - How do I get transparency and shadows in a light desktop?
    - compositing manager for lubuntu or openbox
    - enable the xfce compositor
    - real transparency doesn't work in my wm
  answer: >-
    Xfce has a compositor under Window Manager Tweaks. For Openbox, LXQt or i3, install `picom` and start it
    at login; it replaces the older `xcompmgr` and `compton`.

- id: title-bars-missing
  questions:
    - Why have my windows lost their title bars?
    - no window borders, can't move or resize anything
    - windows stuck in the top left corner without decorations
    - title bar vanished after enabling compiz
  answer: >-
    The window manager or its decorator has stopped. Run `xfwm4 --replace`, `metacity --replace` or `compiz
    --replace` to suit your desktop, or log in again. With Compiz, tick Window Decoration in `ccsm`.

- id: window-focus
  questions:
    - How do I change how windows get focus?
    - focus follows mouse
    - new dialogs open behind the main window
    - stop windows stealing focus
  answer: >-
    In GNOME Tweaks, the Windows page offers Click to Focus or Focus on Hover. KDE and Xfce also have focus
    stealing prevention in their window settings; lower it if dialogs open behind.

- id: window-placement
  questions:
    - How do I control where and how big new windows open?
    - always start an app maximised
    - programs keep opening full size
    - remember window position
    - centre new windows
  answer: >-
    GNOME Tweaks can centre new windows. For per-program size and position, use Window Rules in KDE, Place
    Windows in `ccsm`, or `devilspie2` on Xorg. Many programs reopen at the size you last closed them.

- id: window-keys
  questions:
    - What are the keys to minimise, maximise or resize a window?
    - hotkey for minimizing
    - resize a window with the keyboard
    - shortcut to close the current window
  answer: >-
    On GNOME, Super+H minimises, Super+Up maximises, Super+Down restores, Alt+F8 resizes and Alt+F4 closes.
    Alt+Space opens the window menu on most desktops.

- id: stuck-fullscreen
  questions:
    - How do I get a window out of full screen?
    - app stuck fullscreen with no title bar
    - window covers the panels and I can't shrink it
    - exit fullscreen mode
  answer: >-
    Press F11, which toggles full screen in most programs. Otherwise press Alt+Space and choose Restore or
    Unmaximize, then resize the window so that it remembers.

- id: alt-drag
  questions:
    - How do I stop Alt+click from dragging the window?
    - holding alt moves the window in gimp or blender
    - change the window move modifier
    - dragging inside an app grabs the whole window
  answer: >-
    Change the modifier: Window Action Key in GNOME Tweaks, or the Accessibility tab of Xfce's Window
    Manager Tweaks. Current GNOME uses Super, which leaves Alt free for programs.

- id: window-overview
  questions:
    - How do I see all my open windows at once?
    - expose or mission control for ubuntu
    - compiz scale shortcut
    - overview of running applications
  answer: >-
    Press Super on GNOME, or Super+W on Unity and KDE. With Compiz, enable the Scale plugin in `ccsm`, where
    you can also bind it to a screen corner.

- id: alt-tab-trouble
  questions:
    - How do I fix or change Alt+Tab?
    - alt tab stopped working
    - stop alt-tab grouping windows
    - alt shift tab won't go backwards
    - disable alt tab
  answer: >-
    Check Switch windows and Switch applications in Settings, under Keyboard shortcuts, Navigation; the
    first doesn't group, and Backspace disables either. With Compiz, enable a switcher plugin in `ccsm` and
    set its keys there.

- id: workspace-count
  questions:
    - How do I add or remove workspaces?
    - more than four virtual desktops
    - turn off multiple desktops
    - change the 2x2 workspace grid to a row
    - enable workspaces in unity
  answer: >-
    Set a fixed number in Settings, under Multitasking. On classic panels, right-click the workspace
    switcher and choose Preferences. In Unity, enable them under Appearance, Behavior, and set Desktop Size
    in `ccsm`'s General Options.

- id: window-to-workspace
  questions:
    - How do I move a window to another workspace?
    - send a program to the next virtual desktop
    - show a window on all workspaces
    - keyboard shortcut to carry an app to another desktop
  answer: >-
    Press Ctrl+Alt+Shift with an arrow key, or Super+Shift+Page Down on GNOME. Right-clicking the title bar
    also offers Move to Workspace and Always on Visible Workspace.

- id: workspace-per-monitor
  questions:
    - Can each monitor have its own workspace?
    - different virtual desktop on each screen
    - second monitor doesn't switch workspaces
    - independent workspaces with dual head
  answer: >-
    GNOME can't give each monitor its own workspaces: under Settings, Multitasking, workspaces either span
    all displays or switch on the primary one only. Window managers such as `i3` and `awesome` give each
    monitor its own.

- id: taskbar-this-workspace
  questions:
    - How do I show only the current workspace's windows in the taskbar?
    - taskbar lists apps from every desktop
    - isolate workspaces in the dock
    - group windows in the panel's window list
  answer: >-
    On GNOME, open Settings, Multitasking, and include apps from the current workspace only. On classic
    panels, right-click the window list's handle and choose Preferences, which also has grouping.

- id: run-dialog
  questions:
    - Is there a Run Command dialog?
    - like windows key + r
    - what does alt+f2 launch
    - alt f2 does nothing
  answer: >-
    Press Alt+F2 on nearly every desktop. It is part of the shell or panel, so if nothing happens, check the
    run command entry in the keyboard shortcuts. `gmrun` is a standalone one.

- id: quick-launcher
  questions:
    - Is there a keyboard launcher like Spotlight?
    - gnome-do replacement
    - something like alfred or launchy
    - dmenu alternative
  answer: >-
    Press Super and start typing on GNOME, or Alt+Space on KDE. For other desktops, install `rofi` and bind
    `rofi -show drun` to a key.

- id: window-info
  questions:
    - How do I find which program a window belongs to?
    - get a window's size and coordinates
    - what command does this menu icon run
    - find the real name of a gui app
  answer: >-
    On Xorg, run `xprop WM_CLASS` or `xwininfo` and click the window. For a menu entry, read the `Exec=`
    line of its file in `/usr/share/applications`.

- id: desktop-automation
  questions:
    - How do I automate key presses and mouse clicks?
    - autohotkey for linux
    - move the pointer from a script
    - auto clicker or macro program
  answer: >-
    On Xorg, use `xdotool`, as in `xdotool mousemove 0 0 click 1`, or `autokey-gtk` for macros and text
    expansion. `wmctrl` moves windows. Wayland blocks these, so try `ydotool` there.

- id: popup-from-script
  questions:
    - How do I show a popup message from a script?
    - message box from the command line
    - send a desktop notification from bash
    - simple gui dialog for a shell script
  answer: >-
    Run `notify-send 'Hello'` for a notification, or `zenity --info --text='Hello'` for a dialog. Zenity can
    also ask questions and pick files.

- id: shutdown-option-missing
  questions:
    - Why is Shut Down missing from the menu?
    - only log out and suspend are offered
    - clicking turn off just logs me out
    - logout button does nothing
  answer: >-
    Run `systemctl poweroff` for now, or `gnome-session-quit` to log out. The option can vanish when another
    user is logged in, or when the desktop wasn't started from its usual login manager. How do you log in?

- id: compositing-about
  questions:
    - What are Compiz and compositing?
    - what does a compositor do
    - do I need the composite extension
    - explain compiz to me
  answer: >-
    A compositor draws windows through the graphics card, allowing shadows, transparency and animation;
    Compiz is a window manager known for such effects. GNOME and KDE now have their own, so you need nothing
    extra.

- id: window-rules
  questions:
    - How do I keep a window below the others or on every workspace?
    - always on bottom for one window
    - pin a window to all desktops
    - apply rules to a program's windows automatically
  answer: >-
    Right-click the title bar for Always on Visible Workspace. On Xorg, `wmctrl -r TITLE -b add,below` keeps
    a window underneath, and `devilspie2` applies such rules automatically. KDE has Window Rules in its
    settings.

- id: window-snap-off
  questions:
    - How do I stop windows snapping to the screen edges?
    - window maximises when I drag it to the top
    - disable edge tiling
    - turn off aero snap in ubuntu
  answer: >-
    Run `gsettings set org.gnome.mutter edge-tiling false`. On 24.04, turn off Enhanced Tiling in Settings,
    Ubuntu Desktop first. KDE has the option under Screen Edges.

- id: window-snap-on
  questions:
    - How do I turn window snapping back on?
    - enable edge tiling
    - dragging a window to the side no longer tiles it
    - turn on enhanced tiling
  answer: >-
    On 24.04, turn on Enhanced Tiling in Settings, under Ubuntu Desktop. On 22.04, turn on Active Screen
    Edges under Multitasking.

- id: kde-indexer
  questions:
    - Why is baloo or nepomuk using so much CPU?
    - virtuoso-t eats my memory
    - turn off file indexing in kde
    - baloo_file slows down kubuntu
  answer: >-
    Baloo is KDE's file indexer. Turn it off in System Settings, Search, File Search, or run `balooctl
    disable`. Old releases called it Nepomuk, whose database process was `virtuoso-t`.

- id: kde-wallet
  questions:
    - How do I stop KDE Wallet asking for a password?
    - kwallet pops up whenever chromium starts
    - disable kdewallet
    - unlock the kde wallet at login
  answer: >-
    Give the wallet the same password as your login and install `libpam-kwallet5`, so it opens
    automatically. You can instead turn it off under KDE Wallet in System Settings, which makes its saved
    passwords unavailable.

- id: enlightenment
  questions:
    - How do I install the Enlightenment desktop?
    - is there an ubuntu with e17
    - try enlightenment on ubuntu
    - themes for enlightenment
  answer: >-
    Run `sudo apt install enlightenment` and choose it at the login screen. Import `.edj` themes in its
    Theme settings. Bodhi Linux is an Ubuntu derivative built on a fork of it.

- id: kde3-trinity
  questions:
    - Can I still get KDE 3?
    - install kde 3.5 on a newer ubuntu
    - I prefer the old kde to plasma
    - what is the trinity desktop
  answer: >-
    KDE 3 is no longer in Ubuntu's repositories. The Trinity Desktop project continues KDE 3.5 and offers
    its own Ubuntu packages at trinitydesktop.org.

- id: window-drag-stuck
  questions:
    - Why is my pointer stuck dragging a window?
    - cursor stays a grabbing hand and won't let go
    - can't drop the window I was moving
    - drag and drop froze my desktop
  answer: >-
    Press Esc to cancel the drag, or tap each mouse button and the Alt and Super keys to release a stuck
    one. On Xorg, Alt+F2 then `r` restarts GNOME Shell without closing programs.
