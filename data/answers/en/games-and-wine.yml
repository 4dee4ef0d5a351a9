- id: wine-trouble
  questions:
    - A program doesn't work in Wine
    - need help with a wine problem
    - windows app crashes or gives an error under wine
    - my game won't start in wine
    - where do I get support for wine
  answer: >-
    Look the program up at appdb.winehq.org for known fixes, and run `wine program.exe` from its folder in a
    terminal to see the error. Which program is it, and what does `wine --version` say?

- id: wine-about
  questions:
    - What is Wine, and will it run any Windows program?
    - does every exe work in wine
    - is wine an emulator, do I need windows for it
    - will my windows software run under wine
  answer: >-
    Wine runs many Windows programs without Windows, but not all, and no drivers. Check yours at
    appdb.winehq.org. For full compatibility, run Windows in a virtual machine.

- id: wine-latest
  questions:
    - How do I get the latest Wine?
    - add the winehq repository
    - wine in the repos is too old
    - which wine version do I have and how do I upgrade
  answer: >-
    Follow the Ubuntu steps at winehq.org to add its repository, then run `sudo apt install
    --install-recommends winehq-stable`. `wine --version` shows what you have.

- id: wine-kill
  questions:
    - How do I close a frozen Wine program?
    - kill everything running in wine
    - wine hung and won't quit
  answer: >-
    Run `wineserver -k`, which ends every program in that Wine prefix and loses unsaved work. `wine taskmgr`
    lets you end just one.

- id: wine-reset
  questions:
    - How do I reset Wine or make a new prefix?
    - start wine over with a clean c drive
    - create a 32-bit wineprefix
    - make a second wine prefix
  answer: >-
    Rename `~/.wine` and run `winecfg` for a clean start, or use a separate one with `WINEPREFIX=~/newprefix
    winecfg`. Leftover menu entries are in `~/.local/share/applications/wine`.

- id: wine-kernel32
  questions:
    - "How do I fix \"wine: could not load kernel32.dll\"?"
    - "wine: could not load kernel32.dll, status c0000135"
    - WINEARCH set to win32 but the prefix is a 64-bit installation
    - wine prefix is broken after an upgrade
  answer: >-
    The Wine prefix is damaged or was made for another architecture. Run `mv ~/.wine ~/.wine.old`, then
    `winecfg` to create a new one, and install your programs again. Your old files stay in `~/.wine.old`.

- id: wine-settings
  questions:
    - How do I configure Wine?
    - change the windows version wine reports
    - there is no .wine/config file
    - run a wine game in a window
    - configure wine
  answer: >-
    Run `winecfg`, which replaced the config file. It sets the Windows version, drives and audio, and its
    Graphics tab can keep programs inside a virtual desktop window.

- id: wine-sound
  questions:
    - There is no sound in Wine
    - wine games are silent with pulseaudio
    - audio crackles in windows programs under wine
  answer: >-
    Open `winecfg`, choose the output on the Audio tab and click Test Sound. 32-bit programs also need
    `libpulse0:i386`. Check in `pavucontrol` that the program isn't muted.

- id: wine-directx
  questions:
    - How do I install DirectX in Wine?
    - what is the linux equivalent of directx
    - games are slow in wine
    - wine needs 32-bit opengl libraries
  answer: >-
    Don't run Microsoft's installer: Wine translates DirectX to OpenGL or Vulkan itself. For speed, run
    `winetricks dxvk`, with the 32-bit graphics drivers installed, or let Lutris or Steam's Proton handle
    it.

- id: wine-launcher
  questions:
    - How do I make a shortcut for a Wine program?
    - exe only works in wine if I cd to its folder first
    - wine says the exe on my cd isn't marked executable
  answer: >-
    Run `wine start /unix /path/to/program.exe`, in a terminal or as a launcher's command. It starts in the
    program's own folder and needs no execute permission.

- id: wine-frontends
  questions:
    - What is the difference between Wine, PlayOnLinux and Lutris?
    - is crossover or cedega better than wine
    - easy gui for wine
    - help with playonlinux
  answer: >-
    PlayOnLinux, Lutris, Bottles and CrossOver are all built on Wine and manage its versions and settings
    for you. Choose Lutris or Bottles today; PlayOnLinux is dated, Cedega (WineX) is gone, and CrossOver is
    paid, with support.

- id: wine-office
  questions:
    - Can I install Microsoft Office in Wine?
    - office 2007 or 2010 under wine
    - run word, excel or visio with playonlinux
  answer: >-
    Office 2007 and 2010 mostly work in a 32-bit Wine prefix; see appdb.winehq.org for the steps. Recent
    versions generally don't, so use office.com or a Windows virtual machine.

- id: wine-photoshop
  questions:
    - Can I run Photoshop on Ubuntu?
    - photoshop cs6 in wine
    - do adobe creative cloud apps work on linux
  answer: >-
    Older versions such as CS2 to CS6 run fairly well in Wine; check appdb.winehq.org. Current Creative
    Cloud apps are unreliable there, so use Windows, or GIMP, Krita or photopea.com.

- id: mono-exe
  questions:
    - How do I run a .NET program on Ubuntu?
    - install mono
    - exe needs the .net framework
    - anyone know mono or c# on linux
  answer: >-
    Install `mono-complete` and run `mono program.exe`. If it depends on Windows itself, use Wine with
    `winetricks dotnet48`. Programs for modern .NET run with `dotnet program.dll`.

- id: mac-programs
  questions:
    - Can I run Mac programs on Ubuntu?
    - how do I install a .dmg file
    - why won't osx games run on linux
  answer: >-
    macOS programs don't run on Ubuntu, as they depend on Apple's own libraries, so look for a Linux version
    or use the Windows one in Wine. `7z x file.dmg` can often extract the files.

- id: game-trouble
  questions:
    - A game won't start
    - installed a game but nothing happens when I launch it
    - my game crashes on ubuntu
    - need help getting a game to run
  answer: >-
    Start it from a terminal and read the last lines, which usually name a missing library or a graphics
    fault. Which game is it, and is it native, Steam or Wine?

- id: game-install
  questions:
    - How do I install a game that I downloaded?
    - trouble installing a linux game
    - run a gog or humble bundle .sh installer
  answer: >-
    Check App Center and Steam first. For a `.sh` or `.run` installer that you trust, run `chmod +x FILE`,
    then `./FILE`. Which game is it, and what kind of file?

- id: game-sound
  questions:
    - A game has no sound
    - audio lags in my games
    - old game says it can't open /dev/dsp
  answer: >-
    While it runs, check its volume and output in `pavucontrol`. Old games that want `/dev/dsp` can be
    started with `padsp ./game`, from `pulseaudio-utils`. Which game is it?

- id: game-resolution
  questions:
    - A fullscreen game uses the wrong resolution
    - game is stretched with no black bars
    - desktop resolution stays wrong after quitting a game
  answer: >-
    Set the game to your screen's native resolution or to windowed mode. On Xorg, `xrandr -s 0` restores the
    desktop afterwards. In Wine, turn on the virtual desktop in `winecfg`.

- id: games-shooters
  questions:
    - Are there good first-person shooters for Linux?
    - free fps games for ubuntu
    - any decent 3d action games on linux
  answer: >-
    Try `openarena`, `sauerbraten` or `redeclipse` from apt, or Xonotic from xonotic.org. Team Fortress 2
    and Counter-Strike 2 are free and native on Steam.

- id: games-rpg
  questions:
    - Are there any RPGs or MMOs for Linux?
    - recommend an mmorpg for ubuntu
    - role playing games in the repos
  answer: >-
    Try `flare-game`, `freedroidrpg` or `crawl-tiles` from apt. Online, Albion Online and Old School
    RuneScape (through RuneLite) run on Linux, and Steam has many more.

- id: games-casual
  questions:
    - What are some simple casual games for Ubuntu?
    - something like worms for linux
    - small racing, card or puzzle games
    - chess or spider solitaire on ubuntu
  answer: >-
    Try `hedgewars` (like Worms), `supertuxkart`, `frozen-bubble`, `gnome-chess` or `aisleriot` for card
    games. Install each with `sudo apt install`.

- id: blizzard-games
  questions:
    - Can I play World of Warcraft on Ubuntu?
    - starcraft 2 or warcraft 3 in wine
    - get battle.net and diablo working on linux
  answer: >-
    Most Blizzard games run well through Wine: install `lutris` and use its Battle.net installer. You need
    working Vulkan graphics drivers, including the 32-bit ones.

- id: anticheat-games
  questions:
    - Can I play League of Legends on Ubuntu?
    - trouble installing lol with wine
    - does fortnite or valorant run on linux
  answer: >-
    The anti-cheat in League of Legends, Valorant and Fortnite blocks Linux, Wine and virtual machines, so
    you need to dual boot Windows. areweanticheatyet.com lists which online games work.

- id: valve-games
  questions:
    - Can I play Counter-Strike on Ubuntu?
    - cs source or half-life 2 on linux
    - do I need wine to run steam games
  answer: >-
    Counter-Strike, Half-Life and Valve's other main games have native Linux versions, so install the Linux
    Steam client, `steam-installer`, and skip Wine. Other Windows titles run through its Proton.

- id: quake-doom
  questions:
    - How do I play Quake or Doom on Ubuntu?
    - get quake 3 running on linux
    - engine for my old doom wad files
  answer: >-
    Install a modern engine, such as `ioquake3`, `quakespasm` or `chocolate-doom`, and give it your original
    data files; `game-data-packager` helps with that. `freedoom` needs no purchase.

- id: steam-library
  questions:
    - How do I move Steam games to another drive?
    - where does steam keep its games on linux
    - back up my steam library to a different partition
  answer: >-
    In Steam's Settings, under Storage, add the drive, select the games and click Move. Use ext4, as NTFS
    causes trouble. Games are normally under `~/.steam/steam/steamapps`.

- id: steam-game-remove
  questions:
    - How do I uninstall a Steam game?
    - remove one game but keep steam
    - delete a game from my steam library folder
    - free the space used by steam games
  answer: >-
    Saves that aren't in Steam Cloud can be lost, especially in Proton games, so copy them first. Right-click
    the game in your Steam library and choose Manage, Uninstall; you still own it. Settings, Storage shows each
    game's size.

- id: steam-ntfs
  questions:
    - Why won't Steam games run from my NTFS drive?
    - proton games on the windows partition don't launch
    - steam disk write error on a second drive
    - share a steam library with windows
  answer: >-
    Proton needs Linux permissions and file names, which NTFS and exFAT handle badly. Add a library on an
    ext4 drive in Steam's Settings, under Storage, and move the game there. You must own that library's
    folder.

- id: steam-verify
  questions:
    - How do I repair a Steam game?
    - verify integrity of game files
    - steam says corrupt update files
    - steam game is missing its executable
  answer: >-
    Verifying can overwrite mods. Right-click the game, choose Properties, Installed Files, then Verify
    integrity of game files. Steam downloads anything damaged again.

- id: steam-launch-options
  questions:
    - Where do I set launch options for a Steam game?
    - what does %command% mean in steam
    - add an environment variable to a steam game
    - clear a game's launch options
  answer: >-
    Right-click the game, choose Properties, and type in Launch Options under General. `%command%` stands
    for the game itself, so variables and wrappers go before it, as in `gamemoderun %command%`. Empty the
    box to undo it.

- id: steam-remove
  questions:
    - How do I uninstall Steam?
    - remove the steam launcher from the terminal
    - get rid of steam completely
  answer: >-
    Run `sudo apt remove steam-installer`, or `steam-launcher` for Valve's package; your games stay under
    `~/.steam` or `~/.local/share/Steam`. For the snap, `sudo snap remove steam` also deletes its games.

- id: nintendo-emulators
  questions:
    - What is a good NES, SNES or Game Boy emulator?
    - gba emulator for ubuntu
    - how do I start mupen64plus for n64
    - sega or playstation emulator on linux
  answer: >-
    Use `nestopia` for NES, `mgba-qt` for Game Boy and GBA, `mupen64plus-qt` for N64, and `mednafen` for
    SNES, Sega and PlayStation. Open your own ROM file with it.

- id: dos-games
  questions:
    - How do I run DOS programs?
    - mount a folder in dosbox
    - dosemu doesn't work
    - play old point and click adventures
  answer: >-
    Install `dosbox`, start it, and type `mount c ~/dos`, then `c:` and the program's name. For classic
    adventure games, `scummvm` is easier.

- id: games-in-vm
  questions:
    - Can I play Windows games in a virtual machine?
    - 3d games in virtualbox are unplayable
    - wine or a vm for gaming
  answer: >-
    Only old or simple games work well, because virtual machines have weak 3D graphics. Use Steam's Proton
    or Wine, or dual boot Windows.

- id: minecraft-server
  questions:
    - How do I run a Minecraft server?
    - host minecraft on ubuntu server
    - which user and java for the minecraft server jar
  answer: >-
    Install the Java version that it asks for, and run `java -Xmx2G -jar server.jar nogui` as an
    unprivileged user. Accept `eula.txt` and open TCP port 25565.

- id: kids-software
  questions:
    - What educational software is there for children?
    - ubuntu apps for kids and schools
    - typing tutor or maths games on linux
  answer: >-
    Try `gcompris-qt`, `tuxpaint`, `tuxmath` and `klavaro` for typing; all work offline. Edubuntu is a
    flavour that comes with such programs installed.

- id: wine-fonts
  questions:
    - How do I fix or change fonts in Wine?
    - text in wine programs is tiny
    - windows app shows squares instead of letters
    - change wine's default font
  answer: >-
    Run `winecfg`: the Graphics tab sets the DPI, and Desktop Integration sets menu and dialog fonts. If
    text is missing or ugly, run `winetricks corefonts`.

- id: wine-windows-partition
  questions:
    - Can Wine run programs from my Windows partition?
    - use apps already installed on windows without reinstalling
    - point wine at my real C drive
    - launch a game from the ntfs disk with wine
  answer: >-
    Self-contained programs may run, but most need installing again in Wine, because their registry entries
    and libraries are missing. Never make the real Windows partition Wine's C drive, as that can damage
    Windows.

- id: wine-headless
  questions:
    - Can I run Wine on a server without a desktop?
    - wine with no x display
    - run a windows console program over ssh
    - winecfg on a headless box
  answer: >-
    Console programs need no desktop and run with plain `wine program.exe`. For those that need a display,
    install `xvfb` and use `xvfb-run wine program.exe`, or run `winecfg` through `ssh -X`.

- id: game-mouse
  questions:
    - Why does the mouse misbehave in a game?
    - pointer escapes the game window
    - cursor flickers or jumps in wine
    - camera spins when I move the mouse in a game
  answer: >-
    For Wine games, run `winecfg` and tick the Graphics option to capture the mouse in full-screen windows.
    Otherwise toggle the game's hardware cursor or raw input setting, or try an Xorg session. Which game is
    it?

- id: game-engine-remakes
  questions:
    - Can I play classic PC games natively on Linux?
    - heroes 3 on ubuntu
    - does openttd need the original cd
    - open source remakes of old games
  answer: >-
    Many classic games have free engines: `openttd` and `uqm` need no original disc, while `vcmi` for Heroes
    III, `openmw` for Morrowind and `scummvm` for adventures use your own game data.

- id: games-strategy
  questions:
    - Are there strategy games for Linux?
    - something like age of empires or civilization
    - free rts for ubuntu
    - turn based strategy in the repositories
  answer: >-
    Try `0ad` or `warzone2100` for real-time strategy, and `freeciv` or `wesnoth` for turn-based play. All
    are free and install with apt.

- id: games-racing-flight
  questions:
    - Are there racing games or flight simulators for Linux?
    - free car game for ubuntu
    - something like mario kart on linux
    - microsoft flight simulator alternative
  answer: >-
    Install `supertuxkart` for kart racing, `torcs` for more realistic cars, or `flightgear` for a full
    flight simulator. Steam has many more.

- id: games-chess
  questions:
    - How do I play chess on Ubuntu?
    - 3d mode in the chess game won't turn on
    - install a chess engine
    - analyse pgn games on linux
  answer: >-
    Install `gnome-chess` with `stockfish` as the opponent, or `scid` for analysis. GNOME Chess no longer
    has a 3D view; `dreamchess` does.

- id: emulator-saves
  questions:
    - How do I save my game in an emulator?
    - save state keys in visualboyadvance
    - where does mgba keep saves
    - load a snapshot in retroarch
  answer: >-
    In VisualBoyAdvance and mGBA, Shift+F1 saves a state and F1 loads it; RetroArch uses F2 and F4. In-game
    saves usually go to a `.sav` file beside the ROM.

- id: dosbox-speed
  questions:
    - How do I speed up or slow down DOSBox?
    - dos game is laggy in dosbox
    - raise dosbox cycles
    - old dos game runs far too fast
  answer: >-
    Press Ctrl+F12 for more cycles and Ctrl+F11 for fewer. To keep it, set `cycles=max` or a number in the
    configuration file under `~/.dosbox`.

- id: game-memory-editor
  questions:
    - Is there something like Cheat Engine for Linux?
    - artmoney equivalent
    - edit values in a single player game's memory
    - game trainer for ubuntu
  answer: >-
    Install `gameconqueror`, the graphical front end to `scanmem`, which finds and changes values in a
    running game. Keep it to offline games, since online ones ban for it.

- id: game-vsync-fps
  questions:
    - How do I show the frame rate or turn off vsync in games?
    - fps counter overlay on linux
    - game is capped at 60 fps
    - can't disable vsync on intel graphics
  answer: >-
    Install `mangohud` and start the game with `mangohud COMMAND` to see the frame rate. To turn off vsync
    in OpenGL games, put `vblank_mode=0` before the command, or `__GL_SYNC_TO_VBLANK=0` with NVIDIA's
    driver.

- id: proton-trouble
  questions:
    - Why won't a Steam game start under Proton?
    - steam play game closes right after launch
    - try a different proton version
    - get a proton log
  answer: >-
    Look the game up on protondb.com, then try another Proton version under its Properties, Compatibility.
    The launch option `PROTON_LOG=1 %command%` writes a log to your home folder.

- id: roblox
  questions:
    - Can I play Roblox on Ubuntu?
    - roblox says wine is not supported
    - install roblox for my kid on linux
    - roblox player linux version
  answer: >-
    There is no official Linux version, and the Windows client blocks Wine. The unofficial Sober, on
    Flathub, runs the Android version, though Roblox updates can break it.

- id: game-streaming
  questions:
    - How do I stream games to or from Ubuntu?
    - steam remote play on linux
    - geforce now or xbox cloud gaming in ubuntu
    - play my windows pc's games on my linux laptop
  answer: >-
    Use Steam's Remote Play between your own computers, or Moonlight with Sunshine on the gaming PC. GeForce
    NOW and Xbox Cloud Gaming generally work in Chrome.

- id: game-development
  questions:
    - What can I use to make games on Ubuntu?
    - game engine that runs on linux
    - install godot
    - write a simple 2d game in python
  answer: >-
    Godot, from godotengine.org, is a free 2D and 3D engine with a native editor. For coding from scratch,
    install `python3-pygame` or `love`.
