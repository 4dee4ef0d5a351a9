- id: keyboard-layout
  questions:
    - How do I change the keyboard layout?
    - add another keyboard language
    - my keys type the wrong characters
    - "@ and quote marks are swapped"
    - switch from us to uk keyboard
  answer: >-
    Open Settings, then Keyboard, and add your layout under Input Sources. Move it to the top or remove the
    others; Super+Space switches between them.

- id: keyboard-layout-remove
  questions:
    - How do I remove a keyboard layout?
    - delete an input source
    - get rid of an extra keyboard language
    - keyboard keeps switching to a layout I don't use
  answer: >-
    Open Settings, then Keyboard, click the three dots beside the layout under Input Sources and choose
    Remove. At least one must remain.

- id: switch-layout-shortcut
  questions:
    - How do I switch keyboard languages with Alt+Shift?
    - shortcut to toggle input source
    - change the layout switching key
    - hotkey for next keyboard language
    - hotkey to toggle between my two typing languages
  answer: >-
    The default is Super+Space. To use Alt+Shift instead, run `gsettings set
    org.gnome.desktop.wm.keybindings switch-input-source "['<Alt>Shift_L']"`; `gsettings reset` with the
    same key undoes it.

- id: console-keyboard
  questions:
    - How do I change the keyboard layout in the console?
    - wrong keymap on the tty
    - set the system-wide keyboard on a server
    - login screen has the wrong layout
  answer: >-
    Run `sudo dpkg-reconfigure keyboard-configuration`, choose the layout and reboot. It is saved in
    `/etc/default/keyboard`.

- id: keyboard-not-working
  questions:
    - My keyboard doesn't work
    - can't type anything
    - laptop keys stopped responding
    - keyboard only works if I hold the keys down
  answer: >-
    Check that Slow Keys is off in Settings, under Accessibility, and try another USB port or keyboard. If
    it works in the firmware settings but not in Ubuntu, boot an older kernel from GRUB.

- id: keyboard-shortcuts
  questions:
    - What are the useful keyboard shortcuts?
    - list of ubuntu hotkeys
    - where can I see or change shortcuts
    - what is the super key
  answer: >-
    Super is the Windows key: alone it opens search, Super+L locks, Super+A shows apps, and Ctrl+Alt+T opens
    a terminal. See and change them all in Settings, under Keyboard, then View and Customize Shortcuts.

- id: custom-shortcut
  questions:
    - How do I create a custom keyboard shortcut?
    - bind a key to a command
    - launch a script with a hotkey
    - assign a key combination to open an app
    - bind a key to open a folder in the file manager
  answer: >-
    In Settings, under Keyboard, open View and Customize Shortcuts, then Custom Shortcuts. Add one with a
    name, the command and the keys.

- id: shortcuts-reset
  questions:
    - How do I reset the keyboard shortcuts to their defaults?
    - undo my hotkey changes
    - restore a shortcut that I disabled
    - delete a custom keyboard shortcut
  answer: >-
    In Settings, under Keyboard, open View and Customize Shortcuts. Changed ones are bold, with a reset
    button beside them, and Reset All restores every one. To delete your own, click it under Custom
    Shortcuts and choose Remove.

- id: remap-caps-lock
  questions:
    - How do I remap Caps Lock?
    - make caps lock escape
    - swap ctrl and caps
    - disable the capslock key
  answer: >-
    Run `gsettings set org.gnome.desktop.input-sources xkb-options "['caps:escape']"`, or use
    `ctrl:swapcaps` or `caps:none`. This replaces other layout options; set it to `"[]"` to undo it.

- id: remap-reset
  questions:
    - How do I undo a key remapping?
    - make caps lock work normally again
    - reset xkb-options
    - put my keyboard keys back to default
  answer: >-
    Run `gsettings reset org.gnome.desktop.input-sources xkb-options`, which also clears options such as the
    Compose key. If you used `input-remapper`, turn off its Autoload; for xmodmap, rename `~/.Xmodmap`. Then
    log in again.

- id: remap-buttons
  questions:
    - How do I remap keys or mouse buttons?
    - configure the side buttons on my mouse
    - make one key act as another
    - autohotkey style key mapping
  answer: >-
    Run `sudo apt install input-remapper`, which works on Wayland and Xorg. For a gaming mouse's own buttons
    and DPI, try `piper`.

- id: function-keys
  questions:
    - My Fn keys don't work as expected
    - f1 to f12 change the volume instead
    - toggle fn lock
    - media keys and function keys are reversed
    - swap the f keys and the laptop's special functions
  answer: >-
    Press Fn+Esc, which toggles Fn lock on many laptops. Otherwise look for a hotkey or action keys option
    in the firmware settings.

- id: numpad
  questions:
    - My number pad doesn't work
    - numpad moves the mouse pointer
    - num lock is off at login
    - keypad won't type digits
    - turn numlock on automatically at startup
  answer: >-
    Press Num Lock, and turn off Mouse Keys in Settings, under Accessibility. To keep Num Lock's state
    between logins, run `gsettings set org.gnome.desktop.peripherals.keyboard remember-numlock-state true`.

- id: key-repeat
  questions:
    - How do I change the key repeat rate?
    - keys repeat too fast
    - holding a key doesn't repeat
    - keyboard delay setting
  answer: >-
    Open Settings, then Accessibility, and adjust Repeat Keys under Typing.

- id: special-characters
  questions:
    - How do I type accented letters and symbols?
    - set up a compose key
    - alt codes on ubuntu
    - enter a unicode character
  answer: >-
    Choose a Compose Key in Settings, under Keyboard; then Compose, `'`, `e` gives é. For any character,
    press Ctrl+Shift+U, type its hex code and press Enter.

- id: emoji
  questions:
    - How do I type emoji?
    - emoji picker
    - insert a smiley
    - emoji keyboard shortcut
  answer: >-
    Press Ctrl+semicolon or Ctrl+period in most GNOME apps. Elsewhere, open the Characters app and copy one.

- id: on-screen-keyboard
  questions:
    - How do I get an on-screen keyboard?
    - virtual keyboard
    - type with the mouse
    - touch keyboard keeps popping up
  answer: >-
    Switch Screen Keyboard on or off in Settings, under Accessibility. It appears when you select a text
    field, and automatically with a touchscreen.

- id: keyboard-backlight
  questions:
    - How do I turn on the keyboard backlight?
    - keyboard lights don't work
    - adjust key illumination
    - backlit keys from the terminal
  answer: >-
    Try the laptop's key for it, often Fn+Space. Otherwise install `brightnessctl`, find the device with
    `brightnessctl -l`, and run `sudo brightnessctl -d '*kbd_backlight' set 1`.

- id: chinese-input
  questions:
    - How do I type Chinese?
    - install pinyin input
    - add a chinese input method
    - ibus libpinyin setup
  answer: >-
    Run `sudo apt install ibus-libpinyin`, log out and in, then add Chinese (Intelligent Pinyin) in
    Settings, under Keyboard. Switch with Super+Space. For Zhuyin, install `ibus-chewing`.

- id: pinyin-not-listed
  questions:
    - Why isn't Intelligent Pinyin in the input sources?
    - installed ibus-libpinyin but can't find it in settings
    - added chinese but it only types english letters
    - mozc or pinyin is missing from the keyboard list
  answer: >-
    Log out and in after installing the input method. Then, in Settings, Keyboard, add an input source and
    click the language to open its sub-list; plain Chinese or Japanese is only a layout. If the language is
    missing, install it in Language Support.

- id: fcitx5
  questions:
    - How do I install Fcitx 5?
    - use fcitx instead of ibus
    - sogou pinyin alternative
    - change the input method framework
  answer: >-
    Run `sudo apt install fcitx5 fcitx5-chinese-addons` and `im-config -n fcitx5`, then log out and in. Add
    Pinyin in `fcitx5-configtool` and switch with Ctrl+Space; `im-config -n ibus` goes back.

- id: japanese-input
  questions:
    - How do I type Japanese?
    - install mozc
    - hiragana and kanji input
    - japanese ime
  answer: >-
    Run `sudo apt install ibus-mozc`, log out and in, then add Japanese (Mozc) in Settings, under Keyboard.
    Switch with Super+Space and set its input mode to Hiragana.

- id: korean-input
  questions:
    - How do I type Korean?
    - hangul input
    - korean ime setup
    - add a korean keyboard
  answer: >-
    Run `sudo apt install ibus-hangul`, log out and in, then add Korean (Hangul) in Settings, under
    Keyboard. Shift+Space toggles Hangul.

- id: input-method-broken
  questions:
    - My input method stopped working
    - can't type chinese in some apps
    - pinyin candidates don't appear
    - restart ibus
  answer: >-
    Run `ibus restart`, or log out and in. Check in Language Support that the input method system is the one
    that you use; for Fcitx, `fcitx5-diagnose` shows what is wrong.

- id: system-language
  questions:
    - How do I change the system language?
    - switch ubuntu's menus to english
    - install a language pack
    - set the interface to chinese or spanish
  answer: >-
    Open Settings, then Region & Language (under System on 24.04), and add the language with Manage
    Installed Languages. Select it, then log out and in.

- id: regional-formats
  questions:
    - How do I change the date and number format?
    - calendar is in the wrong language
    - make the week start on monday
    - use metric units and a4 paper
  answer: >-
    Open Settings, then Region & Language (under System on 24.04), choose a country under Formats, and log
    out and in. United Kingdom gives English with Monday first, metric units and A4.

- id: folder-names-english
  questions:
    - How do I change my home folder names to English?
    - desktop and downloads folders are in chinese
    - my Downloads folder isn't recognised anymore
    - change the default documents location
  answer: >-
    Rename or create the folders, then put their paths in `~/.config/user-dirs.dirs` and log in again. One
    can also be set with `xdg-user-dirs-update --set DOWNLOAD ~/Downloads`.

- id: spell-check
  questions:
    - How do I add a spell check language?
    - spellchecker doesn't work in libreoffice
    - install a dictionary
    - every word is underlined in red
  answer: >-
    Install the dictionary, such as `sudo apt install hunspell-en-gb` or `hunspell-fr`, and restart the app.
    In LibreOffice, set the text's language under Tools, then Language.

- id: touchpad-not-working
  questions:
    - My touchpad doesn't work
    - trackpad stopped responding
    - laptop pointer won't move
    - touchpad not detected
  answer: >-
    Check that the touchpad is on in Settings, under Mouse & Touchpad, and try the laptop's touchpad Fn key.
    If `grep -i touchpad /proc/bus/input/devices` finds nothing, check the firmware settings and try another
    kernel.

- id: touchpad-detected-dead
  questions:
    - Why is my touchpad detected but not responding?
    - touchpad is on and grep finds ELAN Touchpad
    - trackpad is listed but the pointer won't move
    - reload the i2c touchpad driver
  answer: >-
    Install `libinput-tools`, run `sudo libinput debug-events` and touch the pad. If events appear, a
    desktop setting is at fault, so try a new user. If not, run `sudo modprobe -r i2c_hid_acpi && sudo
    modprobe i2c_hid_acpi`, or power off fully and try another kernel.

- id: disable-touchpad
  questions:
    - How do I disable the touchpad?
    - turn off trackpad when a mouse is plugged in
    - trackpad turns itself back on after a reboot
    - the fn key doesn't switch off my touchpad
    - disable touchpad
  answer: >-
    Switch the touchpad off in Settings, under Mouse & Touchpad. To do that only while a mouse is connected,
    run `gsettings set org.gnome.desktop.peripherals.touchpad send-events disabled-on-external-mouse`;
    `enabled` undoes it.

- id: enable-touchpad
  questions:
    - How do I enable my touchpad?
    - enable touchpad
    - turn the trackpad back on
    - I switched off the touchpad and have no mouse
    - keep the touchpad on when a mouse is plugged in
  answer: >-
    Switch the touchpad on in Settings, under Mouse & Touchpad. Without a mouse, press Ctrl+Alt+T and run
    `gsettings set org.gnome.desktop.peripherals.touchpad send-events enabled`. Many laptops also have an Fn
    key for it.

- id: tap-to-click
  questions:
    - How do I enable tap to click?
    - tapping the touchpad does nothing
    - turn off touchpad tapping
    - have to press the trackpad down to click
  answer: >-
    Open Settings, then Mouse & Touchpad, and switch Tap to Click on or off.

- id: touchpad-right-click
  questions:
    - Right-click doesn't work on my touchpad
    - how to right click on a trackpad
    - bottom right corner acts as a left click
    - secondary click
  answer: >-
    Click with two fingers. To use the bottom-right corner instead, run `gsettings set
    org.gnome.desktop.peripherals.touchpad click-method areas`; `fingers` undoes it.

- id: natural-scrolling
  questions:
    - How do I reverse the scroll direction?
    - scrolling is backwards
    - turn off natural scrolling
    - two finger scroll settings
  answer: >-
    Open Settings, then Mouse & Touchpad, and change Natural Scrolling (Scroll Direction on 24.04). The
    mouse and the touchpad each have their own setting.

- id: touchpad-gestures
  questions:
    - How do I use touchpad gestures?
    - three finger swipe
    - multitouch gestures don't work
    - swipe between workspaces
  answer: >-
    Swipe up with three fingers for the overview, and sideways to change workspace. These only work in the
    Wayland session.

- id: mouse-speed
  questions:
    - How do I change the mouse speed?
    - pointer is too sensitive
    - disable mouse acceleration
    - cursor moves too slowly
  answer: >-
    Use the speed slider in Settings, under Mouse & Touchpad. To remove acceleration, run `gsettings set
    org.gnome.desktop.peripherals.mouse accel-profile flat`; `default` undoes it.

- id: mouse-not-working
  questions:
    - My mouse doesn't work
    - usb mouse freezes
    - wireless mouse is lagging
    - pointer stuck and clicks do nothing
  answer: >-
    Try another port and fresh batteries, and keep a wireless receiver away from USB 3 devices. Run `sudo
    dmesg -w` while plugging it in to see whether it is detected.

- id: left-handed-mouse
  questions:
    - How do I swap the mouse buttons?
    - left handed mouse
    - left and right click are reversed
    - change the primary button
  answer: >-
    Open Settings, then Mouse & Touchpad, and change Primary Button.

- id: cursor-size
  questions:
    - How do I make the mouse pointer bigger?
    - cursor is too small to see
    - change cursor size or theme
    - larger arrow
  answer: >-
    Change Cursor Size in Settings, under Accessibility. The cursor theme is under Appearance in GNOME
    Tweaks.

- id: middle-click-paste
  questions:
    - How do I disable middle-click paste?
    - mouse wheel click pastes text
    - why does selecting text copy it
    - turn off primary selection
  answer: >-
    Selected text can be pasted with the middle button. Run `gsettings set org.gnome.desktop.interface
    gtk-enable-primary-paste false` to stop it in GTK apps; `true` undoes it.

- id: logitech-receiver
  questions:
    - How do I pair a Logitech Unifying receiver?
    - logitech options for linux
    - check my logitech mouse battery
    - configure mx master
  answer: >-
    Run `sudo apt install solaar`. It pairs Logitech devices, shows their battery level and changes their
    settings.

- id: drawing-tablet
  questions:
    - How do I set up a drawing tablet?
    - wacom on ubuntu
    - map the stylus to one monitor
    - pen pressure settings
  answer: >-
    Most Wacom tablets work when plugged in. Open Settings, then Wacom Tablet, to set the monitor, buttons
    and pressure.

- id: keyboard-trouble
  questions:
    - Can you help with a keyboard problem?
    - keyboard is behaving strangely
    - some keys don't respond in x
    - one letter stopped typing
  answer: >-
    Check the layout with `setxkbmap -query` or in Settings, and see whether `xev` reports the key. Which
    keys are affected, and do they work on a text console or with another keyboard?

- id: mouse-trouble
  questions:
    - Can you help with a mouse problem?
    - need to configure my mouse
    - usb mouse issues
    - mouse acting up in ubuntu
  answer: >-
    Try another port or mouse, and run `sudo libinput debug-events` (package `libinput-tools`) to see what
    it sends. Is it USB, wireless or a touchpad, and what goes wrong?

- id: wrong-symbols
  questions:
    - Why does my keyboard type the wrong symbols?
    - at sign and quotes are swapped
    - get a pound sign instead of hash
    - slash key gives another character
  answer: >-
    The wrong layout is selected, such as UK instead of US. Choose the right one in Settings, under
    Keyboard, or run `setxkbmap us` for a quick fix on Xorg.

- id: layout-resets
  questions:
    - Why does my keyboard layout reset after a reboot?
    - keymap goes back to us on every login
    - make setxkbmap permanent
    - layout change doesn't stick
  answer: >-
    Put your layout first under Input Sources in Settings, and set the system default with `sudo
    dpkg-reconfigure keyboard-configuration`. If you use IBus or Fcitx, check that it isn't applying its
    own.

- id: layout-other-desktops
  questions:
    - How do I change the keyboard layout outside GNOME?
    - add a language to the keyboard in lxde or xfce
    - switch keymap in fluxbox
    - setxkbmap two layouts with a toggle
  answer: >-
    Run `setxkbmap de`, or `setxkbmap us,de -option grp:alt_shift_toggle` for two layouts, and add it to
    your startup programs. Xfce, LXQt and KDE also have layouts in their keyboard settings.

- id: layout-at-login
  questions:
    - How do I change the keyboard layout at the login screen?
    - can't type my password because the layout is russian
    - greeter uses the wrong keymap
    - login keyboard differs from my session
  answer: >-
    Use the layout menu at the top of the login screen, or the on-screen keyboard in its accessibility menu.
    Once in, run `sudo dpkg-reconfigure keyboard-configuration` and reboot.

- id: dead-keys
  questions:
    - How do I turn dead keys on or off?
    - have to press quote twice to get it
    - us international altgr layout
    - type spanish accents and umlauts on an english keyboard
  answer: >-
    Dead keys depend on the layout variant, chosen under Input Sources in Settings. English (US) has no dead
    keys, and English (intl., with AltGr dead keys) types accents only while you hold the right Alt.

- id: altgr-broken
  questions:
    - Why doesn't AltGr work?
    - right alt won't type third level symbols
    - can't type the euro or section sign
    - alt gr not recognised
  answer: >-
    Check your layout, and set Alternate Characters Key to Right Alt in Settings, under Keyboard; it mustn't
    also be the Compose key. `xev` should report it as `ISO_Level3_Shift`.

- id: super-key
  questions:
    - Which key is the Super key?
    - what's the super button
    - my keyboard has no windows key
    - what are meta, mod4 and KP keys
  answer: >-
    Super, also called Mod4 or Meta, is the Windows key, or Command on a Mac; KP means keypad. Without one,
    rebind the shortcuts in Settings, or map Caps Lock to Super in GNOME Tweaks.

- id: find-keycode
  questions:
    - How do I find the code of a key or mouse button?
    - print keyboard events
    - which number is this mouse button
    - see scan codes for my multimedia keys
  answer: >-
    Run `xev` and press the key or button over its window (`wev` on Wayland). If nothing appears, `sudo
    evtest` shows whether the kernel sees it at all.

- id: media-keys
  questions:
    - How do I get the multimedia keys working?
    - use the extra buttons on my keyboard
    - hotkey for volume up and down
    - play and pause keys do nothing
  answer: >-
    Assign them in Settings, under Keyboard shortcuts, Sound and Media. If a key isn't accepted, test it
    with `xev`. Bare window managers need their own bindings for keys such as `XF86AudioRaiseVolume`.

- id: shortcut-not-working
  questions:
    - Why has a keyboard shortcut stopped working?
    - my hotkey does nothing any more
    - something else is grabbing a key combination
    - disable a desktop shortcut that clashes with an app
  answer: >-
    Search for the combination in Settings, under Keyboard shortcuts, and reassign it or clear it with
    Backspace. Extensions, Compiz plugins and input methods grab keys too. Which keys and which desktop?

- id: xmodmap
  questions:
    - How do I map a broken key to another one?
    - remap a key with xmodmap
    - swap two keys on the keyboard
    - disable a single key
  answer: >-
    On Xorg, find the keycode with `xev`, then run, for example, `xmodmap -e 'keycode 135 = minus
    underscore'`. For a lasting change that also works on Wayland, use `input-remapper`.

- id: keys-repeat-twice
  questions:
    - Why does each key type twice, or only when held?
    - double letters when typing
    - have to hold keys down before they register
    - modifier keys stay stuck on
  answer: >-
    Check Slow Keys, Sticky Keys, Bounce Keys and Repeat Keys in Settings, under Accessibility; holding
    Shift can switch some on. If letters double in the firmware settings too, the keyboard is faulty.

- id: caps-lock-stuck
  questions:
    - How do I fix Caps Lock being stuck on?
    - caps lock is reversed
    - toggle capslock from a command
    - x thinks caps is on
  answer: >-
    On Xorg, run `xdotool key Caps_Lock` to toggle it, or `setxkbmap -option` to clear remappings.
    Replugging the keyboard often resets it too.

- id: disable-keyboard
  questions:
    - How do I disable the laptop's built-in keyboard?
    - turn off an input device with a command
    - lock the keyboard in tablet mode
    - disable the touchscreen
  answer: >-
    On Xorg, find the device with `xinput list` and run `xinput disable ID`; `xinput enable ID` or a reboot
    restores it. Have another way to type ready first.

- id: input-dead-in-desktop
  questions:
    - Why do my keyboard and mouse work in the BIOS but not on the desktop?
    - no input at the login screen
    - keyboard and mouse both died after an update
    - can't type or move the pointer once x starts
  answer: >-
    From recovery mode with networking, run `apt install xserver-xorg-input-all` and reboot. If they are
    dead there too, boot an older kernel from GRUB, since the newer one may lack its modules.

- id: apple-keyboard
  questions:
    - Does an Apple keyboard work with Ubuntu?
    - mac keyboard function keys
    - f keys need fn on my macbook
    - hid_apple fnmode
  answer: >-
    Apple keyboards work, and Command acts as Super. For plain F keys, put `options hid_apple fnmode=2` in
    `/etc/modprobe.d/hid_apple.conf`, run `sudo update-initramfs -u` and reboot.

- id: wireless-keyboard
  questions:
    - Will a wireless keyboard and mouse work with Ubuntu?
    - logitech combo doesn't list linux support
    - do I need a driver for a cordless mouse
    - is a usb hid keyboard compatible
  answer: >-
    Almost all wireless keyboards and mice work with no driver, because they are standard USB devices: just
    plug in the receiver. Only the maker's extras are missing; `solaar` covers Logitech's.

- id: xkb-error
  questions:
    - What does "Error activating XKB configuration" mean?
    - xkb error at login
    - setxkbmap error loading new keyboard description
    - keyboard config popup every time I sign in
  answer: >-
    A saved layout or option is invalid. Remove and re-add your layouts in the keyboard settings, and run
    `sudo dpkg-reconfigure keyboard-configuration`. If it stays, reinstall `xkb-data`.

- id: keyboard-only
  questions:
    - How do I use the desktop without a mouse?
    - open the applications menu from the keyboard
    - control the pointer with the number pad
    - right click using keys
  answer: >-
    Super or Alt+F1 opens the menu, Tab moves between controls, and Shift+F10 right-clicks. Mouse Keys in
    Settings, under Accessibility, moves the pointer with the number pad.

- id: typing-tutor
  questions:
    - Is there a typing tutor?
    - learn touch typing software
    - mavis beacon alternative
    - practise typing speed on linux
  answer: >-
    Install `klavaro` or `ktouch`, which both support many layouts. `tuxtype` suits children.

- id: scroll-speed
  questions:
    - How do I change the mouse wheel's scroll speed?
    - wheel scrolls too slowly
    - set lines per scroll notch
    - scrolling is too sensitive
  answer: >-
    GNOME has no setting for scroll speed, though KDE does. On Xorg, `imwheel` can multiply the steps; in
    Firefox, change `mousewheel.default.delta_multiplier_y` in `about:config`. If a wireless mouse scrolls
    too fast, replug its receiver.

- id: mouse-side-buttons
  questions:
    - How do I get my mouse's back and forward buttons working?
    - thumb buttons do nothing
    - assign functions to extra mouse buttons
    - five button mouse setup
  answer: >-
    Side buttons normally work by themselves; check that `xev` reports buttons 8 and 9. To assign actions,
    use `input-remapper`, or `xbindkeys` on Xorg.

- id: middle-button
  questions:
    - How do I middle-click without a middle button?
    - emulate a third mouse button
    - wheel click doesn't work
    - trackpoint middle button scrolling
  answer: >-
    Tap the touchpad with three fingers. On Xorg, `xinput list-props ID` shows the libinput options for
    middle emulation and button scrolling, and `xinput set-prop` changes them. `xev` shows whether button 2
    arrives.

- id: pointer-freezes
  questions:
    - Why does my mouse pointer freeze?
    - mouse stops until I replug it
    - cursor stutters and sticks
    - have to unplug the usb mouse after every boot
  answer: >-
    Try another port and run `sudo dmesg -w` to watch for disconnects. USB power saving from TLP or powertop
    is a common cause. Does the keyboard still respond when it happens?

- id: pointer-invisible
  questions:
    - Why is my mouse pointer invisible?
    - cursor disappeared but clicks still work
    - no arrow on the desktop
    - corrupt square around the cursor
  answer: >-
    Switch to a console with Ctrl+Alt+F3 and back, which often restores it. It is usually a graphics driver
    fault, so update, and try the other session, Wayland or Xorg. Which card is it?

- id: clicks-ignored
  questions:
    - Why can I move the mouse but not click?
    - left click stopped responding
    - clicks go to the window behind
    - pointer moves but nothing can be selected
  answer: >-
    A program or a stuck button may have grabbed the pointer. Press Esc, unplug other mice, and switch to
    Ctrl+Alt+F3 and back. Does the keyboard still work, and does another mouse do the same?

- id: double-clicking
  questions:
    - Why does one click count as two?
    - mouse double clicks by itself
    - dragging keeps letting go
    - change the double-click speed
  answer: >-
    Unwanted double clicks usually mean a worn button switch: check with `xev` or another mouse. The
    double-click delay is in Settings, under Accessibility.

- id: cursor-jumps-typing
  questions:
    - Why does the cursor jump while I type?
    - text suddenly appears somewhere else in the document
    - palm keeps brushing the touchpad
    - disable the trackpad while typing
    - touchpad is too sensitive
    - cursor jumps while I type
    - palm keeps hitting the touchpad
  answer: >-
    Your palm is touching the touchpad. Run `gsettings set org.gnome.desktop.peripherals.touchpad
    disable-while-typing true`, or turn off Tap to Click. Older releases used `syndaemon -d -i 1`.

- id: touchpad-scrolling
  questions:
    - Why doesn't touchpad scrolling work?
    - enable two finger scroll
    - edge scrolling on the trackpad
    - synclient can't find synaptics properties
  answer: >-
    Choose two-finger or edge scrolling in Settings, under Mouse & Touchpad. Current Ubuntu uses libinput,
    so `synclient` no longer applies. If there is no touchpad section, it is being detected as a plain
    mouse.

- id: touchscreen
  questions:
    - How do I set up or calibrate a touchscreen?
    - touches land in the wrong place
    - touch input goes to the other monitor
    - touch screen not responding
  answer: >-
    Most work automatically; check that `sudo libinput list-devices` shows it. On Xorg, `xinput
    map-to-output ID OUTPUT` ties it to a screen, and `xinput-calibrator` calibrates resistive panels. Which
    model is it?

- id: serial-mouse
  questions:
    - How do I use a serial mouse?
    - old com port mouse isn't detected
    - mouse on ttyS0
    - 9-pin mouse doesn't move
  answer: >-
    Serial mice aren't detected automatically. Install `inputattach` and run `sudo inputattach --microsoft
    /dev/ttyS0`, using the keyboard to get there.

- id: copy-paste-broken
  questions:
    - Why has copy and paste stopped working?
    - clipboard pastes the old text
    - how many clipboards are there
    - copied text is lost when I close the program
  answer: >-
    Quit any clipboard manager, virtual machine or remote desktop, as these can block it. There are two
    clipboards: selected text pastes with the middle button, and Ctrl+C pastes with Ctrl+V. Text can vanish
    when its program closes.

- id: language-stuck
  questions:
    - How do I get back to English when I can't read the menus?
    - my desktop is stuck in chinese
    - change the system language from a terminal
    - switched language by mistake
  answer: >-
    Press Ctrl+Alt+T and run `gnome-language-selector`, drag English to the top, then log out and in. `sudo
    update-locale LANG=en_US.UTF-8` sets the system default.

- id: language-partial
  questions:
    - Why is only part of the desktop translated?
    - menus are half english
    - language support is not installed completely
  answer: >-
    Run `sudo apt install $(check-language-support -l de)` with your language's code, or open Language
    Support and accept the missing packages. Then log out and in.

- id: one-app-language
  questions:
    - How do I run one program in another language?
    - get terminal error messages in english
    - launch an app with a different locale
    - english output for one command
  answer: >-
    Put the language before the command, as in `LANGUAGE=de program` with that language pack installed.
    `LC_ALL=C command` gives plain English messages.

- id: other-scripts-input
  questions:
    - How do I type in Hindi, Arabic, Vietnamese or another script?
    - write russian or greek on my keyboard
    - indic phonetic input
    - replacement for scim
  answer: >-
    Add the language under Input Sources in Settings and switch with Super+Space. For phonetic input, first
    install `ibus-m17n`, or `ibus-unikey` for Vietnamese, and log in again.

- id: key-notation
  questions:
    - What do Primary, Meta and ^ mean in keyboard shortcuts?
    - which key is <Primary>
    - manual says press ^S
    - what are C-x and M-x keys
  answer: >-
    Primary, `^` and `C-` all mean Ctrl, so `^S` is Ctrl+S. `M-` and Mod1 mean Alt. Mod4 is the Windows key,
    which KDE calls Meta.

- id: gaming-peripherals
  questions:
    - How do I configure a gaming mouse or keyboard?
    - logitech g15 extra keys on ubuntu
    - set mouse dpi on linux
    - razer synapse or g hub alternative
  answer: >-
    Install `piper` for the DPI and buttons of many gaming mice, or `openrazer-meta` for Razer devices.
    `input-remapper` assigns extra keys; Logitech's old G15 needs `g15daemon`, where available. Which model
    is it?

- id: language-packs
  questions:
    - What are language packs for?
    - can I remove languages that I don't use
    - is it ok to have no language-pack installed
    - what happens if I pick no localisation
  answer: >-
    Language packs hold the translations of programs; without them everything appears in English and still
    works. Add or remove them in Language Support, keeping the one for your own language.

- id: sticky-keys
  questions:
    - How do I turn sticky keys on or off?
    - shift stays held after I let go
    - ctrl acts as if it is stuck down
    - press shortcuts one key at a time
  answer: >-
    Open Settings, Accessibility, Typing and toggle Sticky Keys. Turn off Enable by Keyboard there too, or
    pressing Shift five times will switch it on again.

- id: custom-keyboard-layout
  questions:
    - How do I create my own keyboard layout?
    - edit an xkb symbols file
    - add extra characters to my layout
    - where are keyboard layouts defined
  answer: >-
    Copy a layout from `/usr/share/X11/xkb/symbols` under a new name and edit its keys. Wayland sessions
    also read `~/.config/xkb/symbols`, which survives updates; on Xorg, load it with `setxkbmap NAME`.

- id: show-keystrokes
  questions:
    - How do I show my key presses on screen?
    - display keystrokes in a screencast
    - keyboard overlay for tutorial videos
    - visualise shortcuts while recording
  answer: >-
    Install `screenkey` and run it while you record; it needs an Xorg session. Show Me The Key, on Flathub,
    works on Wayland. Pause either before typing a password.

- id: keyboard-overwrite-mode
  questions:
    - Why does typing replace the text after the cursor?
    - letters get overwritten as I type
    - text cursor turned into a block in my editor
    - turn off overtype mode
  answer: >-
    Press the Insert key, which switches between inserting and overwriting. On a laptop it may need Fn, or
    be the 0 on the number pad with Num Lock off.
