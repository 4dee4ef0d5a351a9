- id: panel-trouble
  questions:
    - Can you help with a problem in my panel?
    - gnome-panel is frozen
    - taskbar acting weird, applets don't respond
    - the top bar looks messed up
  answer: >-
    Restart the panel first: `killall gnome-panel` on classic GNOME, `xfce4-panel -r` on Xfce, or log out
    and in. Which desktop is it, and did you recently add an applet or extension?

- id: panel-restore
  questions:
    - How do I get back a panel that I deleted?
    - removed the top bar by accident
    - reset gnome panels to default
    - bottom taskbar is gone
    - my start menu bar disappeared
  answer: >-
    Right-click a remaining panel and choose New Panel. Resetting erases your panel layout: use `mate-panel
    --reset` on MATE, or `gconftool-2 --recursive-unset /apps/panel` and log in again on old GNOME 2. Which
    desktop is it?

- id: minimised-windows-vanish
  questions:
    - Why do minimised windows disappear?
    - open programs no longer show in the taskbar
    - lost the window list from my panel
    - I minimize an app and can't find it again
  answer: >-
    The panel has lost its window list: right-click it, choose Add to Panel and add Window List (Window
    Buttons on Xfce). Meanwhile, Alt+Tab brings the windows back.

- id: panel-menu-missing
  questions:
    - How do I get the Applications, Places and System menus back?
    - main menu vanished from my panel
    - places and system are gone from the top bar
    - merge the three gnome menus into one button
  answer: >-
    Right-click the panel, choose Add to Panel and add Menu Bar, or Main Menu for a single button. In GNOME
    Flashback, hold Alt or Super+Alt while right-clicking.

- id: tray-icon-missing
  questions:
    - How do I get the volume or network icon back in the panel?
    - sound applet disappeared
    - accidentally removed the notification area
    - wifi and battery icons are missing from the tray
  answer: >-
    On classic panels, right-click, choose Add to Panel, and add Indicator Applet and Notification Area. Run
    `nm-applet` if the network icon is still missing. On current GNOME they are built into the top-right
    menu.

- id: app-tray-icons
  questions:
    - How do I get a program's icon in the system tray?
    - tray icons don't show in gnome
    - minimise an app to the tray
    - hide one icon from the notification area
  answer: >-
    Look for a tray option in the program's own preferences, which also hides it. GNOME needs the Ubuntu
    AppIndicators extension switched on. On Xorg, `kdocker` can put any window in the tray.

- id: envelope-indicator
  questions:
    - What is the envelope icon in the panel?
    - remove the mail icon from the top bar
    - get rid of the messaging menu
    - indicator-messages turns blue
  answer: >-
    The envelope is the messaging menu, which changes colour when a mail or chat program has something new.
    Remove it with `sudo apt remove indicator-messages` and log in again. Current GNOME doesn't have it.

- id: panel-add-item
  questions:
    - How do I add a launcher or applet to the panel?
    - put a terminal icon on the xfce panel
    - add a quick launch shortcut to the top bar
    - re-add the workspace switcher applet
    - get more gnome applets
  answer: >-
    Right-click the panel and choose Add to Panel (Panel, Add New Items on Xfce), or drag a program there
    from the menu. GNOME Flashback needs Alt held. Current GNOME uses extensions instead of applets.

- id: panel-move-item
  questions:
    - How do I move or remove an icon on the panel?
    - can't delete a shortcut from the gnome classic top bar
    - applet is locked and won't move
    - rearrange the clock and icons on the panel
  answer: >-
    Right-click the item, untick Lock to Panel, and choose Move or Remove From Panel. In GNOME Classic or
    Flashback, hold Alt or Super+Alt while right-clicking.

- id: panel-position
  questions:
    - How do I move, resize or auto-hide the panel?
    - put the xubuntu panel at the bottom
    - hide the gnome panel temporarily
    - make the taskbar taller
  answer: >-
    Right-click the panel and open Properties or Panel Preferences, which set its size and hiding. On Xfce,
    untick Lock panel and drag it by its handle. GNOME Shell's top bar needs an extension such as Dash to
    Panel.

- id: top-bar-hide
  questions:
    - How do I hide or move GNOME's top bar?
    - autohide the top panel in ubuntu
    - get the clock bar to the bottom of the screen
    - remove the activities bar
  answer: >-
    Use Extension Manager (`gnome-shell-extension-manager`) to add Hide Top Bar, or Dash to Panel to merge
    it into a bottom taskbar. Unity's top panel can't be moved or hidden.

- id: panel-transparency
  questions:
    - How do I make the panel transparent?
    - change the taskbar's colour
    - use an image as the xfce panel background
    - see-through top bar
  answer: >-
    On MATE, Xfce and classic GNOME, open the panel's properties and set a colour, opacity or image as its
    background. On current GNOME, use an extension such as Blur my Shell.

- id: menu-button-icon
  questions:
    - How do I change the menu button's icon?
    - replace the ubuntu logo on the panel
    - custom start button picture
    - change the logo next to applications
  answer: >-
    On Xfce and KDE, right-click the button and choose the icon in its settings. Classic GNOME and MATE take
    it from the icon theme's `start-here` image, so replace that in a copy under `~/.icons`.

- id: desktop-parts
  questions:
    - What are the parts of the desktop called?
    - name of the bar with the clock and status icons
    - what's the thing on the left with app icons called
    - what is the mac style bar of icons named
  answer: >-
    The strip with the clock is the panel or top bar, and its small icons are the tray or indicators. The
    bar of program icons is a dock, which Unity called the launcher.

- id: mac-dock
  questions:
    - How do I get a Mac-style dock?
    - animated launcher bar like os x
    - avant window navigator or docky
    - install cairo-dock or kiba dock
    - awn won't run
  answer: >-
    Install `plank` or `cairo-dock`; both need Xorg with compositing, and AWN and Docky are discontinued. On
    GNOME, move the Ubuntu dock to the bottom and turn off Panel Mode in Settings.

- id: unity-launcher-bottom
  questions:
    - Can I move the Unity launcher to the bottom?
    - unity bar from the left side to the bottom
    - put the unity sidebar on another edge
    - relocate unity's dash bar
  answer: >-
    From 16.04, run `gsettings set com.canonical.Unity.Launcher launcher-position Bottom`. Earlier Unity
    can't move it, so hide it and use a dock such as `plank`. On current Ubuntu, the dock's position is in
    Settings.

- id: dock-icon-size
  questions:
    - How do I resize the launcher icons?
    - the unity dock is huge
    - smaller sidebar icons
    - shrink the left bar
  answer: >-
    Use the icon size slider in Settings, under Ubuntu Desktop on 24.04, or under Appearance on 22.04 and
    Unity.

- id: dock-reorder
  questions:
    - How do I rearrange the icons in the launcher?
    - reposition apps in the unity bar
    - drag a dock icon up or down
    - change the order of favourites
  answer: >-
    Hold the icon for a moment, then drag it to its new place. To remove one, right-click it and choose
    Unpin, Remove from Favorites or Unlock from Launcher.

- id: dock-new-window
  questions:
    - How do I open a second window of a program from the dock?
    - launcher only raises the existing instance
    - start another copy from the sidebar icon
    - new terminal window from the dock
  answer: >-
    Middle-click the icon, or right-click it and choose New Window.

- id: edit-menu
  questions:
    - How do I edit the applications menu?
    - add a category to the main menu
    - remove leftover menu entries
    - change the xfce menu structure
    - is alacarte the menu editor
  answer: >-
    Use `alacarte` or `menulibre`; KDE has `kmenuedit`. Entries are `.desktop` files in
    `/usr/share/applications`, with your own and Wine's in `~/.local/share/applications`.

- id: menu-empty
  questions:
    - Why is my applications menu empty?
    - all menu entries disappeared
    - deleted categories from the main menu, want them back
    - restore the default application menu
  answer: >-
    Your personal menu file is probably damaged. Run `mv ~/.config/menus ~/.config/menus.old` and log in
    again to get the default menu back.

- id: app-not-in-menu
  questions:
    - Why isn't a program that I installed in the menu?
    - it runs from the terminal but has no menu entry
    - installed from synaptic and can't see it under applications
    - new app has no icon anywhere
  answer: >-
    Log out and in first. Some packages have no menu entry: find the command with `dpkg -L PACKAGE | grep
    bin/`, then add one using `menulibre` or `alacarte`.

- id: classic-app-menu
  questions:
    - How do I get a categorised applications menu?
    - old style drop down menu in unity
    - browse programs by category in gnome
    - classicmenu indicator
  answer: >-
    On GNOME, install `gnome-shell-extensions` and switch on its applications menu, or add ArcMenu with
    Extension Manager. Unity used `classicmenu-indicator`.

- id: launcher-icon
  questions:
    - How do I change a program's icon?
    - custom icon for a pinned launcher
    - associate a picture with a menu entry
    - app shows a generic gear icon
  answer: >-
    Copy its `.desktop` file from `/usr/share/applications` to `~/.local/share/applications` and set `Icon=`
    to the full path of a PNG or SVG. `menulibre` does the same graphically.

- id: launcher-not-working
  questions:
    - Why doesn't my .desktop launcher work?
    - icon does nothing but the command works in a terminal
    - can I use $HOME in a desktop file
    - untrusted application launcher
  answer: >-
    Check it with `desktop-file-validate`, and use full paths in `Exec=`, because `~` and variables aren't
    expanded unless you wrap the command in `sh -c`. On the desktop, right-click it and choose Allow
    Launching.

- id: launcher-in-terminal
  questions:
    - How do I make a shortcut that runs a command in a terminal?
    - launcher for a console program
    - start gnome-terminal running a command
    - keep the terminal open after the script ends
  answer: >-
    Put `Terminal=true` in the launcher, or use `gnome-terminal -- COMMAND`. To keep the window open
    afterwards, use `gnome-terminal -- bash -c 'COMMAND; exec bash'`.

- id: desktop-drive-icons
  questions:
    - How do I hide drive icons from the desktop?
    - mounted partitions show up on my desktop
    - remove volume icons from the dock
    - stop usb disks appearing on the desktop
  answer: >-
    On GNOME, run `gsettings set org.gnome.shell.extensions.ding show-volumes false`; for the dock, the key
    is `show-mounts` in `org.gnome.shell.extensions.dash-to-dock`. On old GNOME 2, untick `volumes_visible`
    under apps, nautilus, desktop in `gconf-editor`.

- id: desktop-trash-icon
  questions:
    - How do I put Trash and Home icons on the desktop?
    - show the recycle bin on my desktop
    - want a computer icon like windows
    - add the home folder icon to the desktop
  answer: >-
    On GNOME, run `gsettings set org.gnome.shell.extensions.ding show-trash true`, and likewise `show-home`.
    Xfce has them in Desktop Settings; old GNOME 2 had them under apps, nautilus, desktop in `gconf-editor`.

- id: desktop-icons-gone
  questions:
    - Why are my desktop icons gone?
    - can't right click on the desktop
    - files in ~/Desktop don't show
    - desktop is bare but the panel works
  answer: >-
    The program that draws the desktop isn't running. On GNOME, run `gnome-extensions enable
    ding@rastersoft.com`; on Xfce, run `xfdesktop`; on older releases, start `nautilus`.

- id: desktop-icons-off
  questions:
    - How do I turn off desktop icons completely?
    - stop nautilus drawing the desktop
    - nautilus takes over my fluxbox background
    - clean desktop with no icons
  answer: >-
    On GNOME, run `gnome-extensions disable ding@rastersoft.com`. On older releases, where Nautilus drew the
    desktop, start it as `nautilus --no-desktop` or turn off icons in the tweak tool.

- id: dock-disable
  questions:
    - How do I remove the Ubuntu dock completely?
    - disable the dock
    - get rid of the left sidebar for good
    - turn off ubuntu-dock
  answer: >-
    Run `gnome-extensions disable ubuntu-dock@ubuntu.com`; `enable` in place of `disable` brings it back.
    Your favourites still appear when you press Super. Don't uninstall its package, which the desktop
    metapackage needs.

- id: desktop-icon-size
  questions:
    - How do I change the size of desktop icons?
    - icons on my desktop are too big
    - smaller xfce desktop icons
    - enlarge folder icons in nautilus
  answer: >-
    Right-click the desktop and open Desktop Icons Settings (Desktop Settings, then Icons, on Xfce). In the
    file manager, hold Ctrl and scroll.

- id: conky
  questions:
    - How do I show system stats on the desktop background?
    - what's that cpu and ram monitor in people's screenshots
    - set up conky
    - my conkyrc displays wrongly
  answer: >-
    Use Conky: run `sudo apt install conky-all`, then `conky`. It reads `~/.config/conky/conky.conf` or
    `~/.conkyrc`, and running it in a terminal shows any errors in that file.

- id: desktop-widgets
  questions:
    - How do I get widgets on the desktop?
    - gdesklets won't start
    - screenlets or superkaramba
    - gadgets like the windows sidebar
  answer: >-
    Use `conky-all` on any desktop, extensions on GNOME, or Add Widgets on KDE. gDesklets, Screenlets and
    SuperKaramba did this on old releases and are discontinued.

- id: panel-system-monitor
  questions:
    - How do I show CPU and memory use in the panel?
    - system monitor applet for the top bar
    - network speed indicator in the taskbar
    - little load graphs next to the clock
  answer: >-
    On GNOME, add the Vitals extension with Extension Manager. Classic panels have a System Monitor applet
    under Add to Panel, Xfce has `xfce4-systemload-plugin`, and Unity used `indicator-multiload`.

- id: weather-applet
  questions:
    - How do I show the weather on the desktop?
    - weather applet for the panel
    - set my city in the weather report
    - indicator-weather is broken
  answer: >-
    Install `gnome-weather` and choose your city in it; the forecast then appears when you click the clock.
    Xfce has `xfce4-weather-plugin`, and panel applets take the location in their right-click preferences.

- id: sticky-notes
  questions:
    - Is there a sticky notes program?
    - post-it app for the desktop
    - quick notes that stay on screen
    - yellow notes applet
  answer: >-
    Install `xpad`, which keeps small notes on screen on any desktop. KDE has its own Sticky Note widget
    under Add Widgets.

- id: notification-popups
  questions:
    - How do I move or fix the notification popups?
    - notify-osd bubbles sit too low
    - desktop notifications stopped appearing
    - which package draws the popup bubbles
  answer: >-
    Test with `notify-send test` and check Do Not Disturb. GNOME Shell draws them on the primary monitor,
    Xfce's are set in `xfce4-notifyd-config`, and Unity's `notify-osd` leaves a gap for the volume bubble by
    design.

- id: theme-trouble
  questions:
    - Why doesn't my theme apply properly?
    - installed a theme but it isn't in the list
    - gtk theme looks nothing like the screenshot
    - icon theme only partly works
    - help with theming
  answer: >-
    Check that it is unpacked as `~/.themes/NAME/gtk-3.0` (icons: `~/.icons/NAME/index.theme`), not a folder
    deeper, and that it supports your GTK version. Old themes may need `gtk2-engines-murrine`. Which theme
    and desktop is it?

- id: find-themes
  questions:
    - Where can I download themes?
    - good site for gnome themes and icons
    - where to find wallpapers and cursors
    - any nice gtk themes
  answer: >-
    Try gnome-look.org, xfce-look.org or store.kde.org. The archive also has `arc-theme`, `numix-gtk-theme`
    and `papirus-icon-theme`. Unpack downloads into `~/.themes` or `~/.icons` and choose them in GNOME
    Tweaks.

- id: change-theme
  questions:
    - How do I switch the GTK or icon theme?
    - where is the theme manager
    - change window colours and decorations
    - set a gtk theme without gnome
    - pick a theme in xfce
  answer: >-
    Use Appearance in `gnome-tweaks`, or Appearance and Window Manager in Xfce's settings. `lxappearance`
    works with bare window managers. Installed themes live in `/usr/share/themes` and `~/.themes`.

- id: default-theme
  questions:
    - How do I go back to the default theme?
    - what is ubuntu's default icon and cursor theme
    - text is unreadable after a theme change
    - a theme broke my apps
  answer: >-
    Choose Yaru in GNOME Tweaks, or run `gsettings reset org.gnome.desktop.interface gtk-theme`, and
    likewise `icon-theme` and `cursor-theme`. Unity used Ambiance, ubuntu-mono-dark icons and the DMZ-White
    cursor.

- id: shell-theme
  questions:
    - How do I change the GNOME Shell theme?
    - shell theme is greyed out in tweaks
    - theme doesn't affect the top bar
    - user themes extension
  answer: >-
    Install `gnome-shell-extensions`, log in again and switch on User Themes. Then choose the shell theme
    under Appearance in GNOME Tweaks.

- id: look-like-mac-windows
  questions:
    - How do I make Ubuntu look like macOS or Windows?
    - windows 7 theme for ubuntu
    - os x skin for gnome
    - make my desktop prettier with eye candy
  answer: >-
    Combine a theme and icon set from gnome-look.org, chosen in `gnome-tweaks`, with a dock at the bottom or
    the Dash to Panel extension. KDE can download complete looks under Global Theme.

- id: cursor-theme
  questions:
    - How do I change the mouse cursor theme?
    - installed a pointer theme but it doesn't show
    - different colour mouse arrow
    - cursor changes only over some windows
  answer: >-
    Unpack the cursor theme into `~/.icons`, choose it under Appearance in GNOME Tweaks, and log in again.
    For the system-wide default, run `sudo update-alternatives --config x-cursor-theme`.

- id: qt-gtk-look
  questions:
    - How do I make GTK and Qt programs look alike?
    - gtk apps are ugly in kde
    - qt apps ignore my gnome theme
    - fonts look different in vlc and other qt programs
  answer: >-
    On KDE, install `kde-config-gtk-style` and set the GTK style under Application Style. Elsewhere, install
    `qt5ct`, set `QT_QPA_PLATFORMTHEME=qt5ct` in `/etc/environment` and choose the style and fonts there.

- id: overlay-scrollbars
  questions:
    - How do I get normal scrollbars back?
    - disable overlay scrollbars
    - hate the thin disappearing scroll bar
    - always show scrollbars
  answer: >-
    Run `gsettings set org.gnome.desktop.interface overlay-scrolling false`. On old Unity releases, remove
    the `overlay-scrollbar` package and log in again.

- id: login-screen-theme
  questions:
    - How do I change the look of the login screen?
    - install a gdm theme
    - different background picture at login
    - theme the lightdm greeter
    - change the login window's font
  answer: >-
    The method depends on the login manager: use `lightdm-gtk-greeter-settings` for LightDM, or Login Screen
    in KDE's settings for SDDM. GDM dropped installable themes in 9.10; the third-party GDM Settings app
    changes its background and fonts.

- id: boot-splash-theme
  questions:
    - How do I change the boot splash screen?
    - boot logo says kubuntu after installing kde
    - install a plymouth or usplash theme
    - restore the ubuntu loading screen
  answer: >-
    Run `sudo update-alternatives --config default.plymouth`, choose a theme, then run `sudo
    update-initramfs -u`. `apt search plymouth-theme` lists more. Plymouth replaced usplash in 10.04.

- id: wallpaper-slideshow
  questions:
    - How do I change the wallpaper automatically?
    - rotate desktop backgrounds every few minutes
    - wallpaper slideshow
    - random background from a folder
  answer: >-
    Install `variety`, which cycles through your folders or online sources. KDE and Xfce have a slideshow
    option in their own wallpaper settings.

- id: wallpaper-per-screen
  questions:
    - Can I have a different wallpaper on each monitor or workspace?
    - separate background per virtual desktop
    - stop the wallpaper spanning both screens
    - stretch one picture over two monitors
  answer: >-
    Xfce does both in Desktop Settings, and KDE does it per monitor. GNOME uses one picture, but
    `hydrapaper` sets one per monitor, and the background adjustment in Tweaks turns spanning on or off.

- id: screensaver
  questions:
    - Where are the screensaver settings?
    - how do I get animated screensavers
    - screen saver options are gone
    - change or disable the xubuntu screensaver
  answer: >-
    GNOME only blanks the screen, set under Power in Settings. For animated ones with options, install
    `xscreensaver` and `xscreensaver-gl` in an Xorg session. Xubuntu has Screensaver in its Settings
    Manager.

- id: keep-awake-video
  questions:
    - How do I stop the screen blanking during films?
    - display turns off while watching a movie
    - presentation mode to inhibit the screensaver
    - caffeine for ubuntu
  answer: >-
    Use the Caffeine extension on GNOME, or Presentation mode in Xfce's power icon. On any Xorg session,
    `xset s off -dpms` stops blanking until you log out.

- id: lock-screen-stuck
  questions:
    - Why can't I unlock the screen?
    - lock screen shows no password box
    - frozen at the unlock prompt
    - screensaver won't let me back in
  answer: >-
    Press Ctrl+Alt+F3, log in and run `sudo loginctl unlock-sessions`, then switch back with Ctrl+Alt+F2 or
    F7. If it recurs, turn off extensions and check that only one screen locker is installed.

- id: no-lock-on-resume
  questions:
    - How do I stop the password prompt after suspend?
    - don't ask for a password when I open the lid
    - no lock on wake
    - skip the unlock screen on resume
  answer: >-
    Turn off Lock Screen on Suspend in the privacy settings, or run `gsettings set
    org.gnome.desktop.screensaver ubuntu-lock-on-suspend false`. Anyone who wakes the computer then gets
    your session.

- id: lock-on-resume
  questions:
    - How do I require a password after suspend?
    - lock the screen when the laptop sleeps
    - computer wakes straight to my desktop without a password
    - enable lock on wake
  answer: >-
    Turn on Lock Screen on Suspend in the privacy settings, or run `gsettings set
    org.gnome.desktop.screensaver ubuntu-lock-on-suspend true`.

- id: font-trouble
  questions:
    - Can you help with a font problem?
    - fonts went weird after an update
    - a font I installed isn't showing up
    - text displays wrong in some programs
  answer: >-
    Run `fc-cache -f` and restart the program; `fc-list | grep -i NAME` shows whether a font is installed.
    Is it one program or all of them, and is the text missing, ugly or the wrong size?

- id: font-smoothing
  questions:
    - How do I fix ugly or blurry fonts?
    - turn on anti-aliasing
    - font rendering looks terrible
    - colour fringes around letters
    - hinting and subpixel settings
  answer: >-
    In GNOME Tweaks, under Fonts, try Slight hinting with Subpixel antialiasing, or Standard if you see
    colour fringes. Also make sure the monitor runs at its native resolution.

- id: system-font
  questions:
    - How do I change the desktop's font?
    - different typeface for menus and titles
    - make the interface font smaller
    - where are the font settings
  answer: >-
    Install `gnome-tweaks` and use its Fonts page. Xfce has it under Appearance, KDE under Fonts in System
    Settings, and Unity in `unity-tweak-tool`.

- id: default-font
  questions:
    - What font does Ubuntu use by default?
    - name of the default monospace font
    - which font is sans really
    - reset the fonts to default
  answer: >-
    The desktop uses Ubuntu and Ubuntu Mono, named Ubuntu Sans on 24.04; old releases used DejaVu. Sans is
    an alias, which `fc-match sans` resolves. `gsettings reset org.gnome.desktop.interface font-name`
    restores the default.

- id: more-fonts
  questions:
    - Where can I get more fonts?
    - good monospace font for coding
    - install terminus font
    - do windows ttf fonts work on linux
  answer: >-
    Search with `apt search '^fonts-'`; `fonts-firacode`, `fonts-hack` and `fonts-terminus` suit code.
    TrueType and OpenType files from Windows or Google Fonts work too: copy them to `~/.local/share/fonts`.

- id: font-viewer
  questions:
    - How do I browse and preview my fonts?
    - font manager program
    - what's the gnome font viewer called
    - list installed typefaces
  answer: >-
    Use `gnome-font-viewer`, or install `font-manager` to compare and disable fonts. `fc-list : family`
    lists them in a terminal.

- id: font-substitute
  questions:
    - How do I substitute one font for another?
    - alias verdana to dejavu
    - deleted /etc/fonts/fonts.conf
    - override fontconfig defaults
  answer: >-
    Put an `<alias>` rule in `~/.config/fontconfig/fonts.conf` and check it with `fc-match NAME`. To restore
    missing system files, run `sudo apt install --reinstall -o Dpkg::Options::=--force-confmiss
    fontconfig-config`.

- id: font-dpi
  questions:
    - Why is all the text huge or tiny in my window manager?
    - wrong dpi in x
    - giant fonts outside gnome
    - force 96 dpi
  answer: >-
    X has probably guessed the wrong DPI. Put `Xft.dpi: 96` in `~/.Xresources`, run `xrdb -merge
    ~/.Xresources` and restart your programs. Xfce and KDE have a DPI option in their font settings.

- id: inverted-colours
  questions:
    - Why are my screen colours inverted?
    - hit some keys and windows went negative
    - turn off high contrast
    - how to invert the display colours
  answer: >-
    With Compiz, Super+N inverts one window and Super+M the whole screen. On GNOME, check High Contrast and
    the Zoom colour effects in Settings, under Accessibility.

- id: world-clock
  questions:
    - How do I show several time zones on the desktop?
    - world clock applet for gnome
    - see utc beside local time
    - nice desktop clock program
  answer: >-
    Install `gnome-clocks` and add cities; they then appear when you click the clock in the top bar. In Xfce
    or KDE, add a second panel clock with its own time zone.

- id: wallpaper-video
  questions:
    - Can I use a video as my wallpaper?
    - animated desktop background
    - live wallpaper on ubuntu
    - webcam feed as the desktop background
  answer: >-
    GNOME can't by itself; Hidamari from Flathub plays a video, stream or web page as the background. KDE
    has video wallpaper plugins. Expect more CPU and battery use.

- id: wallpaper-command
  questions:
    - How do I set the wallpaper from the command line?
    - background image in a bare window manager
    - feh doesn't change my kde or gnome wallpaper
    - set the x root window to a jpeg
  answer: >-
    In a plain window manager, run `feh --bg-fill image.jpg`. Full desktops cover that: use
    `plasma-apply-wallpaperimage` in KDE, or `gsettings set org.gnome.desktop.background picture-uri
    file:///path/image.jpg` in GNOME (`picture-uri-dark` in dark mode).

- id: wallpaper-location
  questions:
    - Where are the wallpapers stored?
    - folder with ubuntu's default backgrounds
    - clear pictures I added to the background chooser
    - which image format for a desktop background
  answer: >-
    The supplied ones are in `/usr/share/backgrounds`, and those you add in Settings are copied to
    `~/.local/share/backgrounds`. JPEG and PNG both work; match your screen's resolution.

- id: icons-location
  questions:
    - Where are program icons stored?
    - path of an application's icon file
    - find the png for the terminal's icon
    - which folder holds icon themes
  answer: >-
    Look in `/usr/share/icons` and `/usr/share/pixmaps`; your own go in `~/.local/share/icons`. The `Icon=`
    line of a launcher in `/usr/share/applications` gives the name to search for.

- id: theme-css-tweak
  questions:
    - How do I change one colour or size in my theme?
    - change the panel's text colour
    - scrollbar is hard to see in this gtk theme
    - adjust title bar height or menu padding
    - override a theme with gtk.css
  answer: >-
    Put CSS overrides in `~/.config/gtk-3.0/gtk.css`, or `gtk-4.0` for newer programs, and restart the
    program; GTK 2 used `~/.gtkrc-2.0`. GNOME's top bar follows the Shell theme instead. Choosing another
    theme is often easier.

- id: theme-one-app
  questions:
    - How do I run one program with a different theme?
    - make a single app ignore the dark theme
    - per application gtk theme
    - GTK_THEME variable
  answer: >-
    Start it as `GTK_THEME=Adwaita program`, or with `Adwaita:dark`. Many Qt programs accept `-style
    fusion`. In a launcher's `Exec` line, put `env` before the variable.

- id: taskbar-grouping
  questions:
    - How do I group or reorder windows in the taskbar?
    - stop the panel combining windows of one program
    - drag window list buttons into another order
    - group minimised apps on the panel
  answer: >-
    Right-click the window list and open its preferences: Xfce, MATE and KDE have a grouping option, and
    Xfce and KDE allow manual sorting. On GNOME, the Dash to Panel extension can ungroup windows.

- id: dock-command-line
  questions:
    - How do I change the dock's favourites from the command line?
    - script the pinned launcher icons
    - add a unity launcher shortcut with gsettings
    - copy my pinned apps to another machine
  answer: >-
    Read the list with `gsettings get org.gnome.shell favorite-apps`, and write an edited one back with
    `gsettings set`. Unity kept it in `com.canonical.Unity.Launcher favorites`.

- id: panel-own-applet
  questions:
    - How do I write my own panel applet?
    - show a script's output in the top bar
    - api for app indicators
    - develop a gnome shell extension or desktop widget
  answer: >-
    To show a command's output, use the Executor extension on GNOME or `xfce4-genmon-plugin` on Xfce. Tray
    icons use the AppIndicator library, and https://gjs.guide explains GNOME Shell extensions.

- id: panel-media-controls
  questions:
    - How do I control music from the panel?
    - applet showing the current song
    - play and pause buttons in the xfce volume menu
    - mpris controls in the top bar
  answer: >-
    On GNOME, click the clock: the current track and its buttons appear above the notifications. On Xfce,
    add `xfce4-pulseaudio-plugin` to the panel. The player must support MPRIS, as most do.

- id: panel-resources
  questions:
    - Do panels and applets slow the computer down?
    - will removing a panel save memory
    - how heavy are xfce panel plugins
    - do gnome extensions cost performance
  answer: >-
    A panel or simple applet takes only a few megabytes. Only those that update constantly, such as
    monitors, use noticeable CPU; check in System Monitor before removing any.

- id: font-identify
  questions:
    - How do I identify a font from a picture?
    - which font is used in this screenshot
    - find a typeface similar to one in an image
    - list the fonts in a pdf
  answer: >-
    Upload a cropped sample to a font matcher such as WhatTheFont. For a PDF, run `pdffonts file.pdf`; for a
    web page, use the browser's inspector.

- id: session-splash
  questions:
    - How do I change the splash screen shown after logging in?
    - brown screen while gnome loads
    - little box with icons after gdm
    - turn off the kde startup splash
  answer: >-
    GNOME no longer has a splash screen after login; GNOME 2 set it in `gconf-editor` under
    `/apps/gnome-session/options`, and took the colour from Login Window. KDE has Splash Screen in System
    Settings.

- id: conky-trouble
  questions:
    - Why doesn't my Conky configuration work?
    - conky shows zero for temperatures
    - conky flickers or covers my windows
    - syntax error in an old conkyrc
  answer: >-
    Run `conky` in a terminal and read the errors; current versions need the Lua configuration syntax. For
    temperatures, match `${hwmon N temp 1}` to the devices in `/sys/class/hwmon`. For flicker, set
    `double_buffer = true`.
