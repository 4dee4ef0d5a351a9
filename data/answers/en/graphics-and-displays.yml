- id: nvidia-install
  questions:
    - How do I install the NVIDIA driver?
    - get my geforce card working
    - which nvidia driver should I use
    - proprietary graphics drivers for rtx
    - update nvidia drivers
  answer: >-
    Run `sudo ubuntu-drivers install`, or pick the tested driver in Additional Drivers, and reboot. Check it
    with `nvidia-smi`. Avoid NVIDIA's `.run` installer, which tends to break on updates.

- id: nvidia-check
  questions:
    - How do I check that the NVIDIA driver is working?
    - did my nvidia driver install correctly
    - verify the geforce is being used
    - Command 'nvidia-smi' not found
    - "nvidia-smi: command not found"
  answer: >-
    After rebooting, run `nvidia-smi`: a table with your card and the driver version means that it works. If
    the command isn't found, run `sudo ubuntu-drivers install` and reboot, rather than installing only the
    `nvidia-utils` package that the shell suggests.

- id: nvidia-no-devices
  questions:
    - Why does nvidia-smi say "No devices were found"?
    - nvidia-smi No devices were found
    - "NVRM: installed in this system requires use of the NVIDIA open kernel modules"
    - rtx 50 series card isn't found by the driver
  answer: >-
    The driver loaded but couldn't start the card; `sudo dmesg | grep NVRM` says why. RTX 50 cards need
    version 570 or later of the driver whose name ends in `-open`, from Additional Drivers. Otherwise check
    the card's power cables.

- id: nvidia-suspend
  questions:
    - Why is the screen black or corrupted after suspend with NVIDIA?
    - nvidia breaks resume from sleep
    - enable NVreg_PreserveVideoMemoryAllocations
    - garbled text after waking on a geforce
  answer: >-
    Run `sudo systemctl enable nvidia-suspend nvidia-resume nvidia-hibernate`. Put `options nvidia
    NVreg_PreserveVideoMemoryAllocations=1` in `/etc/modprobe.d/nvidia-power.conf`, run `sudo
    update-initramfs -u` and reboot. That saves the card's memory during sleep.

- id: nvidia-remove
  questions:
    - How do I remove the NVIDIA driver?
    - go back to nouveau
    - purge nvidia completely
    - uninstall proprietary graphics driver
  answer: >-
    Choose the Nouveau driver in Additional Drivers and reboot. From a terminal, run `sudo apt purge
    '^nvidia-.*' '^libnvidia-.*' '^linux-modules-nvidia-.*'`, reading the list before you agree.

- id: nvidia-black-screen
  questions:
    - Black screen after installing the NVIDIA driver
    - nvidia update broke my desktop
    - no gui since changing graphics drivers
    - can't boot with the nvidia driver
  answer: >-
    Press Ctrl+Alt+F3 or use recovery mode with networking, run `sudo apt purge '^nvidia-.*'` and `sudo
    ubuntu-drivers install`, then reboot. If you created `/etc/X11/xorg.conf`, rename it too.

- id: nvidia-smi-failed
  questions:
    - NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver
    - nvidia driver installed but not loading
    - gpu not detected after a kernel update
    - nvidia-smi doesn't work
  answer: >-
    Run `sudo modprobe nvidia` to see why. For "Key was rejected", run `sudo mokutil --import
    /var/lib/shim-signed/mok/MOK.der`, set a password, reboot and choose Enroll MOK. "Not found" means no
    module for this kernel, so install updates, run `sudo ubuntu-drivers install` and reboot.

- id: nvidia-key-rejected
  questions:
    - Why is Secure Boot blocking the NVIDIA driver?
    - "modprobe: ERROR: could not insert 'nvidia': Key was rejected by service"
    - nvidia driver says key was rejected by service
    - enrol the mok for the nvidia driver
    - nvidia only works with secure boot off
  answer: >-
    The driver's signing key isn't enrolled yet. Run `sudo mokutil --import
    /var/lib/shim-signed/mok/MOK.der`, choose a one-time password and reboot. On the blue screen choose
    Enroll MOK, Continue, Yes, and enter that password. If that file is missing, `sudo ubuntu-drivers
    install` gets modules that Ubuntu has already signed.

- id: nvidia-mismatch
  questions:
    - "Failed to initialize NVML: Driver/library version mismatch"
    - nvidia-smi broke after apt upgrade
    - nvidia kernel module and library versions differ
    - "NVRM: API mismatch"
  answer: >-
    Reboot: the driver was updated while the old module was still loaded. If the error stays, remove the
    mixed NVIDIA packages and run `sudo ubuntu-drivers install`.

- id: hybrid-graphics
  questions:
    - How do I switch between Intel and NVIDIA graphics?
    - optimus laptop setup
    - prime-select usage
    - turn off the discrete gpu to save battery
  answer: >-
    With the NVIDIA driver installed, run `sudo prime-select on-demand` (or `nvidia`, or `intel`) and
    reboot. `prime-select query` shows the current mode.

- id: run-on-dedicated-gpu
  questions:
    - How do I run a program on the dedicated GPU?
    - game uses integrated graphics instead of nvidia
    - prime render offload
    - force an app onto the discrete card
  answer: >-
    Right-click the app's icon and choose Launch using Discrete Graphics Card, or run `switcherooctl launch
    program`.

- id: cuda-install
  questions:
    - How do I install CUDA?
    - "nvcc: command not found"
    - cuda toolkit on ubuntu
    - set up my gpu for machine learning
  answer: >-
    Install the NVIDIA driver, then run `sudo apt install nvidia-cuda-toolkit` and check with `nvcc
    --version`. Newer versions come from NVIDIA's own repository. PyTorch from pip needs only the driver.

- id: amd-driver
  questions:
    - How do I install AMD graphics drivers?
    - radeon driver for ubuntu
    - do I need fglrx or amdgpu-pro
    - get my ati card working
  answer: >-
    There is usually nothing to install: the `amdgpu` or `radeon` driver and Mesa come with Ubuntu, and
    fglrx is discontinued. Keep the system updated, and use the HWE kernel for a very new card.

- id: intel-driver
  questions:
    - How do I install Intel graphics drivers?
    - driver for intel hd or iris xe
    - intel arc support
    - update integrated graphics driver
  answer: >-
    Intel's graphics driver is built into Ubuntu and is updated with the system. For very new chips, use the
    HWE kernel; `lspci -k` should show `i915` or `xe` in use.

- id: identify-gpu
  questions:
    - What graphics card do I have?
    - which video driver is in use
    - show gpu model
    - check my display adapter
    - how to tell which video driver is loaded
  answer: >-
    Run `lspci -k | grep -EA3 'VGA|3D|Display'`. It shows each graphics card and the kernel driver in use.

- id: check-3d
  questions:
    - How do I check if 3D acceleration works?
    - opengl version
    - graphics shows llvmpipe
    - is direct rendering enabled
  answer: >-
    Run `sudo apt install mesa-utils`, then `glxinfo -B`. The renderer should name your graphics card;
    `llvmpipe` means slow software rendering, so the driver isn't working.

- id: gpu-usage
  questions:
    - How do I monitor GPU usage?
    - how much vram is in use
    - top for the gpu
    - gpu load
  answer: >-
    Run `nvidia-smi` for an NVIDIA card. `nvtop` and `radeontop` are live monitors in the archive, and `sudo
    intel_gpu_top` (package `intel-gpu-tools`) covers Intel.

- id: gpu-temperature
  questions:
    - How do I check the GPU temperature?
    - gpu temperature
    - check video card temperature
    - see graphics card temperature and load
    - how hot is my nvidia or radeon card
  answer: >-
    For NVIDIA, run `nvidia-smi`, which shows the temperature and load. For AMD, install `lm-sensors`, run
    `sensors` and read the edge value under amdgpu. Intel's integrated graphics share the processor's
    temperature.

- id: vulkan
  questions:
    - How do I install Vulkan?
    - check vulkan support
    - game says no vulkan device found
    - vulkaninfo
  answer: >-
    Run `sudo apt install mesa-vulkan-drivers vulkan-tools` and check with `vulkaninfo --summary`. On NVIDIA
    cards, Vulkan comes with the proprietary driver.

- id: change-resolution
  questions:
    - How do I change the screen resolution?
    - set display to 1920x1080
    - adjust monitor size settings
    - change resolution with xrandr
  answer: >-
    Open Settings, then Displays, choose a Resolution and click Apply. On Xorg you can also run `xrandr
    --output HDMI-1 --mode 1920x1080`, using a name that `xrandr` lists.

- id: resolution-missing
  questions:
    - My screen is stuck at a low resolution
    - only 1024x768 is available
    - native resolution isn't listed
    - Unknown Display and everything is huge
    - highest resolution offered is 800x600
    - windows gave me 1366x768 but ubuntu only goes to 1024x768
    - my widescreen monitor's native mode isn't listed
    - nvidia driver installed and I still can't raise the resolution
  answer: >-
    Check Additional Drivers first, as this usually means that the graphics driver isn't loaded; also look
    for `nomodeset` in `/proc/cmdline`. If `xrandr` still lacks the mode, add it with `cvt` and `xrandr
    --newmode`. Which card is it?

- id: custom-resolution
  questions:
    - How do I add a custom resolution?
    - xrandr newmode
    - create a modeline
    - force a mode the monitor doesn't report
  answer: >-
    On Xorg, run `cvt 1920 1080`, pass everything after the word Modeline to `xrandr --newmode`, then run
    `xrandr --addmode HDMI-1 1920x1080_60.00` with your output's name. It lasts until you log out.

- id: refresh-rate
  questions:
    - How do I change the refresh rate?
    - monitor stuck at 60hz
    - enable 144 hz
    - set screen frequency
    - stuck at 60hz but my monitor does 75
  answer: >-
    Open Settings, then Displays, select the monitor and choose a Refresh Rate. If the high rate is missing,
    use a DisplayPort cable and check the graphics driver.

- id: display-scaling
  questions:
    - Everything is too small on my 4K screen
    - enable fractional scaling
    - set scale to 125% or 150%
    - hidpi settings
  answer: >-
    Open Settings, then Displays, and choose a Scale; turn on Fractional Scaling for 125% or 150%. If some
    apps turn blurry, stay at 100% and use Large Text under Accessibility.

- id: scaling-off
  questions:
    - How do I turn off fractional scaling?
    - put display scale back to 100%
    - everything is too big after changing the scale
    - undo 200% scaling
  answer: >-
    Open Settings, then Displays, turn off Fractional Scaling, choose a Scale of 100% and click Apply. If
    only the text is too big, turn off Large Text under Accessibility.

- id: dual-monitors
  questions:
    - How do I set up two monitors?
    - extend my desktop to a second screen
    - mirror the display to a projector or tv
    - change the primary monitor
    - arrange multiple displays
  answer: >-
    Connect it and open Settings, then Displays: choose Join or Mirror, drag the screens into position and
    pick the primary one. Super+P switches modes quickly.

- id: monitor-not-detected
  questions:
    - My second monitor isn't detected
    - hdmi says no signal
    - external display stays black
    - nothing happens when I plug in the tv
  answer: >-
    Check the cable and the monitor's input, then look in Settings, under Displays. On laptops with NVIDIA
    graphics the port often needs the proprietary driver, so check it with `nvidia-smi` and Additional
    Drivers.

- id: monitor-not-listed
  questions:
    - Why does Displays show only one screen on Intel or AMD graphics?
    - second monitor not detected and I don't have nvidia
    - there's nothing in Displays, still only one screen
    - hdmi shows as disconnected with intel graphics
  answer: >-
    Run `grep . /sys/class/drm/*/status`. If the port says disconnected, try another cable, with no adapter
    or dock; not every USB-C port carries video. If no ports are listed, remove `nomodeset` from the kernel
    parameters or try a newer kernel.

- id: displaylink-dock
  questions:
    - Monitors on my USB dock don't work
    - displaylink driver
    - docking station has no video
    - thunderbolt dock not recognised
  answer: >-
    If `lsusb` shows DisplayLink, install the Ubuntu driver from Synaptics, its maker. A Thunderbolt dock
    may need authorising in the privacy settings, and a plain USB-C dock needs a port that carries video.

- id: rotate-screen
  questions:
    - How do I rotate the screen?
    - display is upside down
    - portrait monitor
    - stop the screen auto rotating
  answer: >-
    Open Settings, then Displays, and change Orientation. On a convertible laptop, lock automatic rotation
    from the top-right menu.

- id: brightness
  questions:
    - How do I change the screen brightness?
    - dim the display
    - screen is too dark
    - set backlight from the terminal
  answer: >-
    Use the brightness keys or the slider in the top-right menu. From a terminal, install `brightnessctl`
    and run `sudo brightnessctl set 50%`. External monitors use their own buttons.

- id: brightness-broken
  questions:
    - Brightness control doesn't work
    - brightness slider is missing
    - fn keys don't change the backlight
    - screen stuck at full brightness
  answer: >-
    Check the graphics driver first. Then press `e` in GRUB and try one boot with `acpi_backlight=native`
    (or `video`) after `quiet splash`; if it helps, add it to `/etc/default/grub` and run `sudo
    update-grub`.

- id: night-light
  questions:
    - How do I turn on night light?
    - blue light filter
    - f.lux alternative
    - warmer screen colours at night
  answer: >-
    Open Settings, then Displays, then Night Light. You can switch it on or off there and set its schedule
    and warmth.

- id: night-light-off
  questions:
    - How do I turn off night light?
    - my screen turns orange in the evening
    - disable the blue light filter
    - stop the display going yellow at sunset
  answer: >-
    Open Settings, then Displays, then Night Light, and switch it off, or run `gsettings set
    org.gnome.settings-daemon.plugins.color night-light-enabled false`.

- id: screen-tearing
  questions:
    - How do I fix screen tearing?
    - horizontal lines when scrolling or in videos
    - enable vsync
    - picture tears in games
  answer: >-
    Use the Wayland session, which avoids tearing. With NVIDIA on Xorg, open `nvidia-settings` and tick
    Force Full Composition Pipeline in the display configuration's advanced options.

- id: screen-flicker
  questions:
    - My screen flickers
    - graphical glitches and artifacts
    - laptop display blinks randomly
    - garbled picture
    - amd radeon screen flickers
  answer: >-
    Try another cable or refresh rate, FreeSync off in the monitor's menu, and the other session (Wayland or
    Xorg). On Intel laptops, the kernel parameter `i915.enable_psr=0` often helps. If it also flickers in
    the firmware settings, the fault is in the hardware.

- id: wayland-or-x11
  questions:
    - Am I using Wayland or X11?
    - check display server
    - what is wayland
    - which session type is this, xorg or wayland
  answer: >-
    Run `echo $XDG_SESSION_TYPE`. Wayland is the newer display system and the default on most hardware; X11
    (Xorg) is the older one, which some screen-sharing and automation tools need.

- id: switch-to-xorg
  questions:
    - How do I switch from Wayland to Xorg?
    - disable wayland
    - this app needs x11
    - log in with an xorg session
  answer: >-
    Log out, click your name, then the gear at the bottom right, and choose Ubuntu on Xorg. To turn Wayland
    off for everyone, set `WaylandEnable=false` in `/etc/gdm3/custom.conf` and reboot.

- id: enable-wayland
  questions:
    - How do I enable Wayland?
    - no wayland option on the login screen
    - use wayland with nvidia
    - switch from x11 to wayland
  answer: >-
    Make sure that `WaylandEnable=false` is commented out in `/etc/gdm3/custom.conf`, reboot, and choose the
    session under the login screen's gear. NVIDIA also needs the kernel parameter `nvidia-drm.modeset=1`.

- id: xorg-conf
  questions:
    - Where is xorg.conf?
    - /etc/X11/xorg.conf doesn't exist
    - how do I reconfigure the x server
    - I broke my xorg config
  answer: >-
    There is no `xorg.conf` by default, because Xorg configures itself; small overrides go in
    `/etc/X11/xorg.conf.d/`. To undo a broken one, run `sudo mv /etc/X11/xorg.conf /etc/X11/xorg.conf.old`
    and reboot.

- id: cannot-open-display
  questions:
    - "Error: cannot open display"
    - "Gtk-WARNING: cannot open display: :0"
    - gui program won't start with sudo or over ssh
    - Authorization required, but no authorization protocol specified
  answer: >-
    The program can't reach a desktop session. Start it as your own user, without `sudo`, from a terminal on
    the desktop; over SSH, connect with `ssh -X`.

- id: tv-overscan
  questions:
    - The edges of the desktop are cut off on my TV
    - hdmi overscan
    - picture doesn't fit the television
    - top bar is off the screen on the tv
  answer: >-
    Set the TV's picture size to Just Scan, Screen Fit or 1:1, or label that input as PC. It is the TV that
    crops the picture.

- id: colour-profile
  questions:
    - How do I load an ICC colour profile?
    - calibrate my monitor
    - screen colors look wrong
    - display has a yellow tint
  answer: >-
    Open Settings, then Color, select the screen and choose Add Profile. If everything looks yellow, check
    first that Night Light is off.

- id: vm-small-screen
  questions:
    - Ubuntu's screen is tiny in VirtualBox
    - install guest additions
    - vm won't go full screen
    - copy and paste between host and guest doesn't work
  answer: >-
    Inside the guest, run `sudo apt install virtualbox-guest-x11` for VirtualBox or `sudo apt install
    open-vm-tools-desktop` for VMware, and reboot. Then turn on auto-resize and the shared clipboard in the
    VM's menus.

- id: screenshot
  questions:
    - How do I take a screenshot?
    - print screen
    - snipping tool for ubuntu
    - capture part of the screen
    - where are screenshots saved
  answer: >-
    Press Print Screen and choose an area, a window or the whole screen. The picture is copied to the
    clipboard and saved in `~/Pictures/Screenshots`.

- id: screenshot-key-broken
  questions:
    - Why doesn't the Print Screen key work?
    - prtsc does nothing
    - take a screenshot without a print screen key
    - change the screenshot shortcut
  answer: >-
    Try Fn with Print Screen, or press Super and open Take a Screenshot. To use other keys, open Settings,
    Keyboard, View and Customize Shortcuts, then Screenshots.

- id: screenshot-annotate
  questions:
    - How do I draw arrows on a screenshot?
    - annotate screen captures
    - greenshot or sharex alternative
    - blur part of a screenshot
  answer: >-
    Run `sudo apt install flameshot`, then `flameshot gui`. It captures an area and lets you add arrows,
    text and blur before saving. If it can't capture on Wayland, use the Xorg session.

- id: screenshot-command
  questions:
    - How do I take a screenshot from the terminal?
    - delayed screenshot
    - capture the screen after a timer
    - screenshot command for scripts
  answer: >-
    Run `sudo apt install gnome-screenshot`, then `gnome-screenshot -d 5 -f shot.png` to capture after five
    seconds.

- id: record-screen
  questions:
    - How do I record my screen?
    - make a screencast
    - capture a video of the desktop
    - built in screen recorder
    - screencast software for making tutorials
    - best desktop recorder with sound
    - take a video of the screen
  answer: >-
    Press Ctrl+Alt+Shift+R, choose the area and click the red button; stop it from the top bar. Videos go to
    `~/Videos/Screencasts`, without sound, so use OBS Studio if you need audio.

- id: obs-studio
  questions:
    - How do I install OBS?
    - record the screen with audio
    - stream to twitch from ubuntu
    - capture gameplay with sound
  answer: >-
    Run `sudo apt install obs-studio`. Add a Screen Capture source (the PipeWire one on Wayland), then click
    Start Recording or Start Streaming.

- id: obs-remove
  questions:
    - How do I uninstall OBS?
    - remove obs studio
    - get rid of obs
    - delete the obs screen recorder
  answer: >-
    Run `sudo apt remove obs-studio`. Your recordings stay, and so do your scenes, in
    `~/.config/obs-studio`.

- id: obs-black
  questions:
    - Why does OBS capture only a black screen?
    - obs screen capture is blank on wayland
    - no pipewire source in obs
    - obs records just the cursor
  answer: >-
    On Wayland, use the Screen Capture (PipeWire) source rather than XSHM, and choose a screen when asked.
    If that source is missing, install `xdg-desktop-portal-gnome` and `pipewire` and log in again, or use
    the Xorg session.

- id: screen-share-black
  questions:
    - Screen sharing shows a black screen
    - can't share my screen in zoom or teams
    - discord screenshare doesn't work
    - others only see my cursor when I present
  answer: >-
    The app probably doesn't support Wayland. Update it or use its web version in a browser; otherwise log
    out and choose Ubuntu on Xorg under the login screen's gear.

- id: remote-desktop-host
  questions:
    - How do I access my Ubuntu desktop remotely?
    - enable remote desktop
    - rdp into ubuntu from windows
    - set up a vnc server to share my screen
    - control my ubuntu box from windows over the internet
  answer: >-
    Turn on Remote Desktop in Settings (under Sharing on 22.04, System on 24.04), allow remote control and
    set a password. Connect with any RDP client, using a VPN or SSH tunnel from outside your network.

- id: remote-desktop-off
  questions:
    - How do I turn off remote desktop?
    - disable desktop sharing
    - stop anyone connecting to my screen by rdp
    - uninstall xrdp
  answer: >-
    If you are connected remotely, make sure that you have another way in. Switch off Remote Desktop in Settings
    (under Sharing on 22.04, System on 24.04, where Remote Login has its own switch). If you installed xrdp, run
    `sudo systemctl disable --now xrdp`, or `sudo apt remove xrdp` to uninstall it.

- id: remote-desktop-password
  questions:
    - Why does remote desktop reject my password?
    - rdp to ubuntu says the credentials did not work
    - remote desktop password changes after every reboot
    - which username and password for gnome remote desktop
  answer: >-
    The built-in Remote Desktop has its own user name and password, shown in its Settings page, not your
    login's. They are kept in the keyring, which automatic login leaves locked, so turn that off if the
    password keeps changing.

- id: remote-desktop-refused
  questions:
    - Why can't I connect to my Ubuntu remote desktop?
    - rdp connection refused on port 3389
    - remote desktop disconnects when the screen locks
    - which port does remote desktop use
  answer: >-
    On the Ubuntu computer, check that `ss -tln` lists port 3389, or 3390 for Desktop Sharing when 24.04's
    Remote Login is on too, and that the firewall allows it from your network. Desktop sharing works only
    while you are logged in and unlocked.

- id: remote-desktop-client
  questions:
    - How do I connect to a Windows PC by remote desktop?
    - rdp client for ubuntu
    - vnc viewer
    - mstsc equivalent
  answer: >-
    Use Remmina: run `sudo apt install remmina`, choose RDP or VNC, and enter the computer's address. Remote
    Desktop must be turned on at the other end.

- id: xrdp
  questions:
    - How do I set up xrdp?
    - remote desktop on a headless machine
    - rdp without anyone logged in locally
  answer: >-
    Run `sudo apt install xrdp` and connect with an RDP client. Log out of the local desktop first, or you
    get a black screen. On 24.04, the built-in Remote Login in Settings does the same job.

- id: teamviewer
  questions:
    - How do I install TeamViewer?
    - anydesk on ubuntu
    - help a relative by controlling their screen over the internet
    - remote support software
  answer: >-
    Download the `.deb` from the TeamViewer or AnyDesk website and run `sudo apt install ./file.deb`.
    Incoming control works best in the Ubuntu on Xorg session.

- id: teamviewer-remove
  questions:
    - How do I uninstall TeamViewer or AnyDesk?
    - remove teamviewer
    - uninstall anydesk
    - get rid of remote support software
  answer: >-
    Run `sudo apt purge teamviewer` or `sudo apt purge anydesk`, which also stops its background service. If
    a stranger had you install it, change your passwords from another device.

- id: cast-screen
  questions:
    - How do I cast my screen to a TV?
    - miracast on ubuntu
    - use chromecast
    - wireless display
  answer: >-
    For a Chromecast, use Cast in Google Chrome's menu. For Miracast, try `sudo apt install
    gnome-network-displays`, which works only with some wifi adapters.

- id: graphics-trouble
  questions:
    - Can you help with my graphics card?
    - having video driver problems
    - need to find and install drivers for my vga
    - graphics are broken and I don't know why
  answer: >-
    Run `lspci -k | grep -EA3 'VGA|3D|Display'` to see the card and its driver, and look in Additional
    Drivers. Which card and Ubuntu release is it, and what goes wrong?

- id: nvidia-trouble
  questions:
    - Can you help with an NVIDIA problem?
    - can't get my geforce working
    - nvidia driver giving me grief
    - anyone had luck with a gtx card on ubuntu
  answer: >-
    Run `nvidia-smi` to see whether the driver is loaded, and `ubuntu-drivers devices` for the recommended
    one. Which card is it, did the driver come from Ubuntu or NVIDIA's site, and what happens?

- id: amd-trouble
  questions:
    - Can you help with an ATI or AMD graphics problem?
    - anyone got a radeon working
    - my ati card is giving me trouble
    - experience with ati on ubuntu
  answer: >-
    Check that `lspci -k` shows `radeon` or `amdgpu` in use; both are built in, and leftover fglrx or
    AMDGPU-PRO installs often break them. Which card and release is it, and what goes wrong?

- id: intel-graphics-trouble
  questions:
    - Can you help with an Intel graphics problem?
    - intel hd is slow and glitchy
    - no 3d on my intel gma chip
    - poor performance with onboard intel video
  answer: >-
    Run `glxinfo -B`: it should name Intel, not llvmpipe. The driver is built in, so remove any `nomodeset`,
    old `xorg.conf` or stray NVIDIA driver. Which chip and release is it?

- id: monitor-trouble
  questions:
    - Can you help with a monitor or resolution problem?
    - my display is all wrong
    - screen issue, not sure where to start
    - trouble with my lcd's settings
  answer: >-
    Run `xrandr` to see which outputs and modes are detected, and check Additional Drivers. Which graphics
    card, monitor and cable are you using, and what do you see?

- id: multi-monitor-trouble
  questions:
    - Why don't my two monitors work properly together?
    - dual head setup is misbehaving
    - one screen works and the other stays black
    - both displays show the same thing and won't extend
  answer: >-
    In Settings, under Displays, choose Join rather than Mirror and switch each screen on. Does `xrandr`
    list both as connected, and which graphics card and driver are you using?

- id: nvidia-run-file
  questions:
    - How do I install the NVIDIA .run file?
    - nvidia installer says an x server is running
    - downloaded the driver from nvidia.com, now what
    - should I use the driver from nvidia's website
  answer: >-
    Prefer `sudo ubuntu-drivers install`, which survives kernel updates. If you must use the file, save your
    work, press Ctrl+Alt+F3, run `sudo systemctl stop display-manager`, then `sudo sh NVIDIA-Linux-*.run`.
    `sudo nvidia-uninstall` removes it.

- id: nvidia-after-kernel
  questions:
    - Why did the NVIDIA driver stop working after a kernel update?
    - failed to load the nvidia kernel module
    - x won't start since the new kernel, nvidia module not found
    - do I have to reinstall nvidia after every upgrade
  answer: >-
    The module is missing for the new kernel. Run `sudo apt install linux-headers-$(uname -r)` and `sudo
    ubuntu-drivers install`, then reboot; an older kernel in GRUB works meanwhile. Drivers from NVIDIA's
    `.run` file often need reinstalling.

- id: nvidia-not-in-use
  questions:
    - Why is the NVIDIA driver installed but not in use?
    - you do not appear to be using the nvidia x driver
    - activated but not currently in use
    - installed nvidia and still no acceleration
  answer: >-
    Reboot, then see which driver `lspci -k` shows in use. If it isn't `nvidia`, run `sudo modprobe nvidia`
    for the reason; Secure Boot is a common one. On laptops, check `prime-select query`.

- id: nvidia-settings
  questions:
    - How do I open the NVIDIA control panel?
    - where is nvidia x server settings
    - nvidia gui tool
    - set up twinview
  answer: >-
    Run `nvidia-settings`, installing that package if needed. Its X Server Display Configuration page sets
    resolutions and multiple monitors, once called TwinView. It needs the proprietary driver, and on Wayland
    you use Settings, Displays instead.

- id: nvidia-settings-not-saved
  questions:
    - Why are my nvidia-settings lost after a reboot?
    - nvidia resolution resets on every restart
    - refresh rate back to 60 after rebooting with nvidia
    - can't save to x configuration file
  answer: >-
    Set the mode in the desktop's own Displays settings, because those override NVIDIA's at login. Otherwise
    run `sudo nvidia-settings`, choose Save to X Configuration File, and rename `~/.config/monitors.xml`.

- id: nvidia-which-version
  questions:
    - Which NVIDIA driver version should I use?
    - right driver for my geforce model
    - what nvidia version is installed or available
    - is my nvidia card supported
  answer: >-
    Run `ubuntu-drivers devices` and take the one marked recommended. `nvidia-smi` shows the version now
    running. If nothing is offered, the card is too old or too new for your release.

- id: nvidia-newer
  questions:
    - How do I get the latest NVIDIA driver?
    - update nvidia to a newer version
    - graphics-drivers ppa
    - bleeding edge or beta nvidia
  answer: >-
    Check `ubuntu-drivers list` first, since new versions reach supported releases as updates. For newer
    ones, run `sudo add-apt-repository ppa:graphics-drivers/ppa` and choose one in Additional Drivers.

- id: nvidia-legacy
  questions:
    - How do I get a driver for an old NVIDIA card?
    - geforce 4 or fx 5200 driver
    - nvidia-173 or 304 won't install
    - legacy nvidia on a new release
  answer: >-
    Use the built-in `nouveau` driver, because NVIDIA's old legacy drivers don't work with current kernels
    and Xorg. `ubuntu-drivers devices` shows whether any proprietary one still supports your card.

- id: nouveau-disable
  questions:
    - How do I disable nouveau?
    - blacklist the nouveau module
    - nvidia installer complains nouveau is in use
    - stop the open source nvidia driver loading
  answer: >-
    Ubuntu's NVIDIA packages do it for you. By hand, put `blacklist nouveau` and `options nouveau modeset=0`
    on separate lines in `/etc/modprobe.d/blacklist-nouveau.conf`, run `sudo update-initramfs -u` and
    reboot.

- id: open-or-proprietary
  questions:
    - Should I use the open source or the proprietary graphics driver?
    - nouveau vs nvidia
    - difference between vesa, mesa, nv and fglrx
    - do I need the restricted video driver
  answer: >-
    Use the proprietary driver for NVIDIA, as `nouveau` is much slower, and the built-in open drivers for
    AMD and Intel. Mesa is the open 3D library, vesa a basic fallback, and fglrx AMD's retired binary
    driver.

- id: which-gpu-to-buy
  questions:
    - Which graphics card works best with Ubuntu?
    - nvidia or amd for linux
    - buying a video card, which brand
    - is ati support any good these days
  answer: >-
    AMD and Intel work out of the box with open drivers, so they are the least trouble. NVIDIA performs well
    and is needed for CUDA, but relies on its proprietary driver.

- id: fglrx
  questions:
    - How do I install fglrx or Catalyst?
    - where to get the ati proprietary driver
    - ati-driver-installer .run file
    - fglrxinfo still says mesa
    - catalyst doesn't support my old radeon
  answer: >-
    On 14.04 and earlier, enable it in Additional Drivers rather than using AMD's installer; older Radeons
    were dropped from it. From 16.04 fglrx no longer exists, and the built-in `radeon` or `amdgpu` driver is
    used.

- id: fglrx-remove
  questions:
    - How do I remove the proprietary ATI driver?
    - go back to the open source radeon driver
    - black screen after installing fglrx
    - uninstall amdgpu-pro
    - amd unsupported hardware watermark
  answer: >-
    From a text console or recovery mode, run `sudo apt-get purge 'fglrx*'`, rename `/etc/X11/xorg.conf` and
    reboot. For AMD's newer downloaded driver, run `amdgpu-uninstall`. The open driver then takes over.

- id: envy
  questions:
    - What is Envy?
    - should I use envyng for video drivers
    - installed nvidia with the envy script
    - envy broke my x
  answer: >-
    Envy was a third-party installer for NVIDIA and ATI drivers, and is discontinued. Uninstall its driver
    and use Additional Drivers, or `sudo ubuntu-drivers install`, instead.

- id: bumblebee
  questions:
    - Do I need Bumblebee for NVIDIA Optimus?
    - is optimus supported
    - optirun doesn't work
    - laptop with both intel and nvidia, which driver
  answer: >-
    Optimus laptops now use PRIME, which has replaced Bumblebee. Remove `bumblebee`, run `sudo
    ubuntu-drivers install`, and choose a mode with `sudo prime-select on-demand`. `nvidia-smi` shows what
    is running on the NVIDIA card.

- id: disable-gpu
  questions:
    - How do I disable one of my graphics cards?
    - turn off onboard video and use the new card
    - switch off the discrete radeon
    - hybrid intel and amd laptop graphics
  answer: >-
    Choose the primary graphics in the firmware settings, and plug the monitor into that card. On NVIDIA
    laptops use `sudo prime-select intel`. AMD hybrids power down automatically, and `DRI_PRIME=1 program`
    wakes the fast card.

- id: swap-gpu
  questions:
    - What do I need to do when changing graphics card?
    - swapped nvidia for radeon and now it's slow
    - putting in a new video card
    - can ati and nvidia drivers coexist
  answer: >-
    Remove the old proprietary driver and rename any `/etc/X11/xorg.conf`, then fit the card; it is detected
    automatically. For an NVIDIA card, run `sudo ubuntu-drivers install` afterwards.

- id: no-drivers-offered
  questions:
    - Why is my graphics card not listed in Additional Drivers?
    - restricted drivers list is empty
    - jockey shows nothing for my video card
  answer: >-
    For Intel and AMD an empty list is normal, as their drivers are built in. For NVIDIA, enable the
    restricted repository, run `sudo apt update`, then `ubuntu-drivers devices`. Which card is it?

- id: graphics-unknown
  questions:
    - Why does Settings show my graphics as Unknown?
    - driver unknown, experience standard
    - lspci only gives a device number for my gpu
    - about page doesn't name my video card
  answer: >-
    An unknown graphics name is usually cosmetic. Install `mesa-utils` and run `glxinfo -B` to see the real
    driver; `sudo update-pciids` teaches `lspci` the names of newer cards.

- id: old-video-chips
  questions:
    - Is there a driver for SiS, VIA or Matrox graphics?
    - unichrome openchrome stuck at 640x480
    - sis mirage video driver
    - 3d on an old s3 savage chip
  answer: >-
    These chips get only basic 2D support, from `xserver-xorg-video-openchrome` for VIA or the generic
    fallback, and no usable 3D. Use a light desktop such as Xfce, and add missing resolutions with `xrandr`.

- id: newer-mesa
  questions:
    - How do I update Mesa or Xorg?
    - newer open source graphics drivers
    - xorg-edgers or oibaf ppa
    - get a later x server on lts
  answer: >-
    Install your updates first, as LTS releases receive newer Mesa and kernels with point releases.
    `ppa:kisak/kisak-mesa` is newer still but unofficial; `ppa-purge` undoes it.

- id: glx-missing
  questions:
    - Why does it say extension GLX missing on display?
    - xlib XFree86-DRI missing
    - opengl programs crash or won't start
    - "direct rendering: no"
    - couldn't find rgb glx visual
  answer: >-
    The 3D driver isn't loading, often because of a leftover NVIDIA or fglrx install on other hardware.
    Remove that, reboot and check `glxinfo -B`. Which card is it, and what errors are in the Xorg log?

- id: libgl-load-driver
  questions:
    - "What does \"libGL error: failed to load driver: swrast\" mean?"
    - "libGL error: MESA-LOADER: failed to open iris"
    - "libGL error: failed to load driver: swrast"
    - opengl fails inside a conda environment
  answer: >-
    Mesa can't load its driver, often because conda or the program brings an older `libstdc++`. Try putting
    `LD_PRELOAD=/usr/lib/x86_64-linux-gnu/libstdc++.so.6` before the command. If `glxinfo -B` fails too,
    reinstall `libgl1-mesa-dri`; 32-bit programs need its `:i386` version.

- id: laggy-windows
  questions:
    - Why do windows lag when I drag them?
    - desktop animations are choppy
    - cpu hits 100% moving a window
    - unity is sluggish on my video card
    - xorg uses lots of cpu
  answer: >-
    Lag usually means software rendering: run `glxinfo -B`, and if it says llvmpipe, fix the graphics
    driver. On weak graphics, turn off animations or use Xfce. Which card is it?

- id: garbled-screen
  questions:
    - Why is my screen garbled?
    - coloured lines and artifacts all over the display
    - corrupted video when x starts
    - graphical glitches and scrambled picture
  answer: >-
    A garbled screen is usually the graphics driver: boot once with `nomodeset` added in GRUB, then update
    and check Additional Drivers. If the firmware screens are garbled too, suspect the card or cable. Which
    card is it?

- id: out-of-range
  questions:
    - Why does my monitor say out of range?
    - input not supported after the splash screen
    - picked a bad resolution and now the screen is black
    - reset display settings without seeing the desktop
  answer: >-
    The resolution or refresh rate is too high. Press Ctrl+Alt+F3, log in, rename `~/.config/monitors.xml`
    and any `/etc/X11/xorg.conf`, then reboot. If it happens before login, boot once with `nomodeset`.

- id: low-graphics-mode
  questions:
    - What do I do about "running in low-graphics mode"?
    - ubuntu boots in failsafe graphics
    - your screen and graphics card could not be detected
    - low graphics warning after an update
  answer: >-
    The graphics driver failed to start. Press Ctrl+Alt+F3, check `df -h` for a full disk, rename any
    `/etc/X11/xorg.conf`, and reinstall the driver with `sudo ubuntu-drivers install`. Which card is it?

- id: monitor-unknown
  questions:
    - Why is my monitor shown as Unknown?
    - edid is read incorrectly
    - screen detected as the wrong type with few resolutions
    - force or fake an edid
    - do I need a monitor driver
  answer: >-
    Monitors need no driver, but its EDID data isn't being read. Try another cable without adapters or a KVM
    switch, and check the graphics driver. On Xorg, add the mode with `cvt` and `xrandr --newmode`.

- id: monitor-model
  questions:
    - How do I find my monitor's model and supported modes?
    - list connected displays from the terminal
    - what's my current screen resolution
    - read the monitor's edid
  answer: >-
    Run `xrandr` to list outputs and modes; the starred one is current. For the make and model, install
    `edid-decode` and run it on the connector's `edid` file under `/sys/class/drm`, which also works over
    SSH.

- id: resolution-not-saved
  questions:
    - How do I make my display settings permanent?
    - xrandr changes vanish after reboot
    - which file stores the screen resolution
    - resolution resets at each login
  answer: >-
    GNOME saves what you choose under Displays in `~/.config/monitors.xml`. On Xorg, put your `xrandr`
    commands in `~/.xprofile`, or a fixed mode in a file under `/etc/X11/xorg.conf.d/`.

- id: display-tool-light
  questions:
    - How do I set up screens in Xfce, LXDE or a window manager?
    - gui for xrandr
    - change resolution in fluxbox or openbox
    - dual monitors on xubuntu
    - switch layout automatically when docking
  answer: >-
    Install `arandr`, which arranges screens on any Xorg desktop and saves the layout as a script. Xfce has
    `xfce4-display-settings`, and `autorandr` switches layouts when you plug in.

- id: primary-monitor
  questions:
    - How do I choose the primary monitor?
    - panel and launcher are on the wrong screen
    - make the left display the main one
    - swap the order of my monitors
  answer: >-
    Open Settings, then Displays, choose the Primary Display and drag the screens to match your desk. On
    Xorg, `xrandr --output HDMI-1 --primary` does it too.

- id: login-wrong-monitor
  questions:
    - Why is the login screen on the wrong monitor?
    - gdm has a different resolution from my desktop
    - login prompt appears on the secondary display
    - make the greeter use my screen layout
  answer: >-
    Arrange the screens in your session, then run `sudo cp ~/.config/monitors.xml /var/lib/gdm3/.config/`
    and reboot. For LightDM, run `xrandr` from a `display-setup-script`.

- id: external-only
  questions:
    - How do I switch between the laptop screen and an external one?
    - use only the vga monitor
    - mirror my laptop to a projector
    - turn off the built-in display when docked
  answer: >-
    Press Super+P to cycle through mirror, join, external only and built-in only, or choose in Settings,
    under Displays. Mirroring needs a resolution that both screens support.

- id: tv-output
  questions:
    - How do I connect my computer to a TV?
    - hdmi to the television shows only my wallpaper
    - enable s-video tv-out
    - no picture on the tv
  answer: >-
    Select that input on the TV, then enable it in Settings, under Displays. A bare wallpaper means the
    desktop is extended, so drag windows across or choose Mirror. Does `xrandr` list the output as
    connected?

- id: many-monitors
  questions:
    - Can I use three monitors or two graphics cards?
    - triple head setup
    - one monitor on each video card
    - do I need xinerama for four screens
  answer: >-
    Three or more monitors are easiest with one card that has enough outputs: arrange them in Settings,
    under Displays. With two cards, prefer the same maker, and check that `xrandr --listproviders` shows
    both.

- id: virtual-size-error
  questions:
    - Why can't the selected display configuration be applied?
    - required virtual size does not fit available size
    - xrandr screen cannot be larger than
    - could not set the configuration for crtc
  answer: >-
    The layout exceeds what the driver allows. Rename `~/.config/monitors.xml` and any old `xorg.conf` and
    retry. Old drivers such as fglrx need a larger `Virtual` line in the Display subsection of `xorg.conf`.

- id: phantom-monitor
  questions:
    - Why does my mouse go off the edge of the screen?
    - ubuntu thinks I have a second monitor
    - ghost unknown display
    - windows open on a screen that isn't there
  answer: >-
    An extra display is enabled. Switch it off in Settings, under Displays, or on Xorg find its name with
    `xrandr` and run `xrandr --output NAME --off`.

- id: picture-shifted
  questions:
    - Why is the picture shifted to one side of my monitor?
    - desktop is off centre with a black strip
    - right and bottom edges are cut off on vga
    - image doesn't fill the lcd
  answer: >-
    Press the monitor's Auto Adjust button, and use its native resolution at 60 Hz. A DVI, HDMI or
    DisplayPort cable avoids the problem, which comes from analogue VGA.

- id: screen-goes-black
  questions:
    - Why does my monitor go black while I'm working?
    - display randomly loses signal
    - screen turns off and won't come back on
    - monitor doesn't wake when I move the mouse
  answer: >-
    Try Ctrl+Alt+F3 and back, then look for graphics errors with `journalctl -k -b`, or `-b -1` after a
    reboot. Also check the cable and temperatures. Does it happen only when idle, and which card is it?

- id: blanks-despite-settings
  questions:
    - Why does the screen still blank when it's set to never?
    - display sleeps after ten minutes whatever I set
    - disable dpms
    - make xset settings permanent
  answer: >-
    On Xorg, run `xset s off -dpms` and check with `xset q`; add that command to Startup Applications to
    keep it. Also look for a second screensaver or power manager.

- id: monitor-off-command
  questions:
    - How do I turn the monitor off with a command?
    - blank the display right now
    - switch off the laptop screen but keep running
    - xset dpms force off
  answer: >-
    On Xorg, run `sleep 1; xset dpms force off`; any key wakes it. On GNOME with Wayland, locking with
    Super+L blanks the screen.

- id: gamma
  questions:
    - How do I adjust gamma or contrast?
    - screen colours look washed out
    - dim the display below minimum
  answer: >-
    On Xorg, run `xrandr --output NAME --gamma 0.9:0.9:0.9` or `--brightness 0.7`. NVIDIA has colour
    controls in `nvidia-settings`, and Settings, Color can calibrate with a colorimeter.

- id: brightness-resets
  questions:
    - Why does the brightness change by itself?
    - backlight goes to maximum on every boot
    - screen dims when idle or unplugged
    - stop automatic dimming
  answer: >-
    Turn off Dim Screen and Automatic Screen Brightness in Settings, under Power. The level is normally
    restored at boot; if not, add `brightnessctl set 50%` to Startup Applications.

- id: gpu-fan
  questions:
    - Why is my graphics card hot and loud?
    - gpu fan runs at full speed
    - radeon fan never slows down
  answer: >-
    Check its temperature with `nvidia-smi`, or `sensors` for AMD, and clear out dust. NVIDIA cards
    generally need the proprietary driver for proper power and fan control. Which card and driver is it?

- id: video-memory
  questions:
    - How do I check my video memory?
    - card has 1gb but shows 256mb
    - how much vram do I have
    - increase shared graphics memory
  answer: >-
    Run `glxinfo -B` or `nvidia-smi`; `lspci` shows only an address window, often 256 MB. Integrated
    graphics borrow RAM as needed, and any fixed amount is set in the firmware settings.

- id: vm-graphics-slow
  questions:
    - Why is the desktop so slow in a virtual machine?
    - enable 3d acceleration in a vmware guest
    - unity crawls in virtualbox
    - video driver for a kvm guest
  answer: >-
    Turn on 3D acceleration and add video memory in the VM's settings, and install the guest tools
    (`spice-vdagent` on KVM). The guest sees a virtual card, so NVIDIA and AMD drivers don't apply. Xubuntu
    runs faster.

- id: screenshot-menu
  questions:
    - How do I take a screenshot of a menu or with the pointer?
    - include the mouse cursor in a screen capture
    - print screen doesn't work while a dropdown is open
    - delayed screen grab
  answer: >-
    Install `gnome-screenshot` and run `gnome-screenshot -p -d 5`, which waits five seconds and includes the
    pointer. The Print Screen tool also has a Show Pointer button.

- id: screenshot-share
  questions:
    - How do I share a screenshot with someone?
    - post a picture of my screen to show the problem
    - upload a screen capture and get a link
    - screenshot tool that uploads automatically
  answer: >-
    Press Print Screen, upload the picture from `~/Pictures` to an image host such as imgur.com, and share
    the link. Check first that it shows nothing private.

- id: vnc-server
  questions:
    - How do I share my current X session over VNC?
    - vnc server that works at the login screen
    - set the vnc password from ssh
    - x11vnc or tightvnc for a headless box
  answer: >-
    `x11vnc` shares the real Xorg screen; set its password with `x11vnc -storepasswd` and run `x11vnc -usepw
    -localhost -display :0` through an SSH tunnel. `tigervnc-standalone-server` gives a separate desktop for
    headless machines.

- id: remote-desktop-blank
  questions:
    - Why is my remote desktop session blank?
    - xrdp shows only the background, no launcher
    - vnc gives a grey screen
    - remote session has no panels
    - remote desktop black screen
    - I connect by rdp but just get a black screen
    - xrdp black screen after login
  answer: >-
    With xrdp, log out of the local desktop first, since one user can't have both. With the built-in desktop
    sharing, the screen must be unlocked and a monitor attached. If it stays blank on xrdp or VNC, install
    `xfce4` and put `startxfce4` in `~/.xsession`, or in `~/.vnc/xstartup` for VNC.

- id: colour-depth
  questions:
    - How do I change the colour depth?
    - why 24 bit colour and not 32
    - switch x to 16 bit
    - set defaultdepth in xorg
  answer: >-
    Depth 24 is what Windows calls 32-bit: the same colours plus 8 spare bits. To change it on Xorg, set
    `DefaultDepth` in a Screen section of `/etc/X11/xorg.conf`; modern desktops expect 24.

- id: resolution-list
  questions:
    - What are the standard screen resolutions?
    - next size up from 1024x768
    - which resolutions are 4:3 or 16:9
    - is there a maximum resolution in linux
  answer: >-
    For 4:3 they are 1024x768, 1152x864, 1280x960, 1400x1050 and 1600x1200; for 16:9, 1920x1080, 2560x1440
    and 3840x2160. The card, cable and monitor set the limit, and `xrandr` lists yours. The native one looks
    sharpest.

- id: xrandr-remove-mode
  questions:
    - How do I remove a resolution from xrandr?
    - delete a mode that I added
    - undo xrandr addmode
    - get rid of a custom modeline
  answer: >-
    Switch to another mode, then run `xrandr --delmode OUTPUT NAME` and `xrandr --rmmode NAME`. Only modes
    that you added can be removed, and they vanish at logout unless a script adds them again.

- id: video-acceleration
  questions:
    - How do I enable hardware video decoding?
    - is vdpau or vaapi turned on
    - gpu accelerated playback
    - vainfo shows an error
  answer: >-
    Install `vainfo` and run it to see what your card decodes; AMD needs `mesa-va-drivers`, Intel
    `intel-media-va-driver`, and NVIDIA its own driver. Then enable it in the player, as with `mpv
    --hwdec=auto`.

- id: gpu-sli
  questions:
    - Does SLI or CrossFire work on Linux?
    - two nvidia cards in sli
    - combine gpus for gaming
    - multi gpu rendering support
  answer: >-
    NVIDIA's Linux SLI helped few games and is obsolete, and the open AMD driver has no CrossFire. Several
    cards still work separately, for more monitors or for computing.

- id: gpu-slot
  questions:
    - How do I check my graphics card's AGP or PCIe speed?
    - show agp mode
    - will an 8x agp card fit a 4x slot
    - is my gpu running at x16
  answer: >-
    Run `sudo lspci -vv` and read the card's LnkSta or AGP lines. PCIe generations work together at the
    slower speed, and most AGP 8x cards run in 1.5 V 4x slots.

- id: display-profiles
  questions:
    - How do I switch display settings automatically when docking?
    - monitor profiles for docked and undocked
    - layout is forgotten when I replug the screen
    - save several xrandr setups
  answer: >-
    GNOME remembers a layout for each set of monitors once you apply it in Settings. On other Xorg desktops,
    install `autorandr` and run `autorandr --save docked` for each setup.

- id: tv-standard
  questions:
    - Should I choose PAL or NTSC for TV output?
    - tvstandard option for s-video
    - tv-out picture is black and white
    - which ntsc variant for america
  answer: >-
    Use NTSC-M in North America, NTSC-J in Japan, and PAL in most of Europe and Australia. The wrong one
    gives a rolling or black and white picture. HDMI needs no such setting.

- id: screen-part-only
  questions:
    - How do I use only part of a damaged screen?
    - cracked monitor, keep the desktop off the broken strip
    - shrink the usable display area
    - avoid dead lines at the edge of my lcd
  answer: >-
    On Xorg, try a smaller framebuffer, such as `xrandr --fb 1920x900`, which leaves the bottom unused,
    though some desktops undo it. A thick empty panel over the damaged edge also keeps maximised windows
    away.

- id: monitor-buy
  questions:
    - Which monitors work with Ubuntu?
    - recommend a display for linux
    - do monitors need a driver
    - will a 4k or ultrawide screen be compatible
  answer: >-
    Any HDMI or DisplayPort monitor works with no driver, provided that your graphics card and cable support
    its resolution. Only USB DisplayLink screens need extra software.

- id: external-brightness
  questions:
    - How do I change an external monitor's brightness?
    - no brightness slider on my desktop pc
    - ddc/ci control from linux
    - dim an hdmi screen with a command
  answer: >-
    Install `ddcutil` and run `sudo ddcutil setvcp 10 50` for 50%. DDC/CI must be enabled in the monitor's
    own menu.

- id: scaling-blurry
  questions:
    - Why are some programs blurry with fractional scaling?
    - fuzzy text in chrome and vs code at 125%
    - xwayland apps look soft
    - electron app blurry on wayland
    - chrome is blurry
    - apps are blurry after I changed the scale
  answer: >-
    Programs running through XWayland are drawn small and then stretched. Start Chrome or Electron programs
    with `--ozone-platform=wayland`, or use 100% scaling with Large Text instead.

- id: hdr-vrr
  questions:
    - Does Ubuntu support HDR or variable refresh rate?
    - enable freesync
    - g-sync on linux
    - no hdr option in display settings
  answer: >-
    GNOME on 22.04 and 24.04 has no usable HDR; it arrived in 25.04. Variable refresh works on Xorg, through
    `nvidia-settings` or amdgpu's `VariableRefresh` option, and is experimental on 24.04's Wayland.
