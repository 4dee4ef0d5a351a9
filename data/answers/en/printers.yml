- id: printer-help
  questions:
    - Can someone help me with my printer?
    - having printing problems on ubuntu
    - any cups experts around
    - can't get my printer set up
  answer: >-
    Start in Settings, under Printers, and check its state with `lpstat -t`. What make and model is it, is
    it on USB or the network, and what happens when you print a test page?

- id: printer-test-page
  questions:
    - How do I print a test page?
    - check that my new printer works
    - cups test print
    - test the printer from the terminal
  answer: >-
    In Settings, under Printers, open the printer's Printing Options and click Test Page. In a terminal, run
    `lp -d NAME /usr/share/cups/data/testprint`, with a name from `lpstat -e`.

- id: printer-canon
  questions:
    - How do I install a Canon printer?
    - pixma driver for ubuntu
    - canon lbp2900 won't print
    - set up a canon mp or mf series printer
  answer: >-
    Try the driverless entry in Settings, under Printers, then `printer-driver-gutenprint` for older
    inkjets. Many Canon lasers need the UFR II or CAPT driver from Canon's site. Which model is it?

- id: printer-epson
  questions:
    - How do I install an Epson printer?
    - epson workforce won't print
    - driver for an epson stylus
    - ecotank setup on linux
  answer: >-
    Run `sudo apt install printer-driver-escpr`, then add it in Settings, under Printers. Network models
    usually work driverless, and older Stylus models use `printer-driver-gutenprint`.

- id: printer-brother
  questions:
    - How do I install a Brother printer?
    - brother laser stopped printing
    - driver for a brother mfc or dcp
    - brother hl series on linux
  answer: >-
    Try the driverless entry in Settings, under Printers, or install `printer-driver-brlaser` for monochrome
    lasers. Otherwise use the Driver Install Tool from Brother's support site, which also sets up scanning.

- id: printer-samsung
  questions:
    - How do I install a Samsung or Xerox printer?
    - samsung scx printer only works sometimes
    - driver for a samsung ml laser
    - xerox phaser on ubuntu
  answer: >-
    Install `printer-driver-splix` and add the printer again. Models that it doesn't cover need Samsung's
    Unified Linux Driver, now on HP's support site, or Xerox's own driver.

- id: printer-office
  questions:
    - How do I print to an office copier?
    - konica bizhub printer driver
    - ricoh or kyocera on ubuntu
    - how do I install a ppd file
  answer: >-
    Add it by address in Settings, under Printers, and choose the driverless or generic PostScript driver.
    For finishing options or account codes, get the maker's PPD file and choose Install PPD File in the
    printer's details.

- id: printer-supported
  questions:
    - Is my printer supported on Ubuntu?
    - which printer should I buy for linux
    - printer compatibility list
    - will a lexmark printer work
  answer: >-
    Look it up at openprinting.org. Nearly any printer with AirPrint, Mopria or IPP Everywhere works with no
    driver, and HP and Brother support Linux well; many old Lexmark inkjets don't work at all.

- id: printer-network-uri
  questions:
    - What address do I enter for a network printer?
    - cups asks for a device uri
    - add a wifi printer by ip
    - lan printer isn't discovered
  answer: >-
    Use `ipp://ADDRESS/ipp/print`, or `socket://ADDRESS:9100` for older models, with the IP address from the
    printer's own menu. The Location field is only a label. Check first that you can ping it.

- id: printer-address-changed
  questions:
    - Why does my network printer say Unable to locate printer?
    - printer's ip address changed
    - The printer may not exist or is unavailable at this time
    - can't print since I got a new router
  answer: >-
    The printer probably has a new address or has left the Wi-Fi. Check on its own panel, and compare with
    `lpstat -v`. Remove it in Settings and add it again, then reserve its address in your router.

- id: printer-windows-shared
  questions:
    - How do I print to a printer shared from Windows?
    - add an smb printer
    - printer is attached to a windows pc on my lan
    - windows printer via samba option missing
  answer: >-
    Install `smbclient` and `python3-smbc`, run `system-config-printer` and add a Windows Printer via SAMBA,
    as `smb://COMPUTER/PRINTER`, with your Windows login. Ubuntu still needs a driver for that model.

- id: printer-from-other-pc
  questions:
    - How do I print to an Ubuntu printer from another computer?
    - windows laptop can't print to my cups server
    - shared cups printer isn't visible on the other machine
    - connect to a printer plugged into another linux box
  answer: >-
    Turn on sharing with `sudo cupsctl --share-printers`, mark the printer as shared and allow port 631. On
    the other computer, add it as `http://SERVER:631/printers/NAME`.

- id: printer-unshare
  questions:
    - How do I stop sharing my printer?
    - turn off printer sharing
    - undo cupsctl --share-printers
    - hide my printer from other computers
  answer: >-
    Run `sudo cupsctl --no-share-printers`. For just one printer, run `sudo lpadmin -p NAME -o
    printer-is-shared=false`. You can still print from this computer.

- id: cups-about
  questions:
    - What is CUPS?
    - how do I open the cups web interface
    - do I want lpr or cups drivers
    - where is the printer configuration tool
  answer: >-
    CUPS is Ubuntu's printing system, so choose CUPS drivers where there is a choice. Manage it in Settings,
    with `system-config-printer`, or in a browser at `http://localhost:631`.

- id: cups-password
  questions:
    - Which user name and password does CUPS want?
    - localhost:631 asks me to log in
    - cups admin page rejects my password
    - not authorised to add a printer
  answer: >-
    Use your own login, which must be in the `lpadmin` group. Add it with `sudo usermod -aG lpadmin $USER`,
    then log out and in.

- id: cups-remote-admin
  questions:
    - How do I administer CUPS from another machine?
    - port 631 admin page says Forbidden
    - cups web ui on a headless server
    - allow lan access to cups
  answer: >-
    Run `sudo cupsctl --remote-admin`, then open `https://SERVER:631/admin` from the local network as a user
    in `lpadmin`. An SSH tunnel to port 631 avoids opening it up.

- id: cups-restart
  questions:
    - How do I restart CUPS?
    - cups scheduler is not running
    - printing service not available
    - failed to connect to the cups server
  answer: >-
    Run `sudo systemctl restart cups`. If it won't stay up, read `journalctl -u cups` and
    `/var/log/cups/error_log`, and check the configuration with `sudo cupsd -t`.

- id: printer-filter-failed
  questions:
    - How do I find out why a print job failed?
    - printer says filter failed
    - job shows completed but nothing comes out
    - printer spits out garbage or blank pages
  answer: >-
    Run `sudo cupsctl --debug-logging`, print again and read `/var/log/cups/error_log`. "Filter failed"
    usually means the wrong driver, so add the printer again with another one, preferring driverless.

- id: printer-usb-missing
  questions:
    - Why isn't my USB printer detected?
    - plugged in the printer and it doesn't appear
    - usb printer may not be connected
    - waiting for printer to become available
  answer: >-
    Check that `lsusb` and `sudo lpinfo -v` list it, trying another cable and no hub. If a vendor driver
    can't find it, the `ipp-usb` service may be holding it; use the driverless entry instead.

- id: printer-cli-add
  questions:
    - How do I add a printer from the command line?
    - set up cups printing on ubuntu server
    - lpadmin example
    - install a printer without a gui
  answer: >-
    Install `cups`, find the address with `sudo lpinfo -v`, and run `sudo lpadmin -p office -E -v
    ipp://ADDRESS/ipp/print -m everywhere`. Test it with `lp -d office file.pdf`.

- id: printer-remove
  questions:
    - How do I remove a printer?
    - delete an old printer
    - uninstall a printer
    - lpadmin -x
    - undo adding a printer
  answer: >-
    In Settings, under Printers, open the printer's menu and choose Remove Printer. In a terminal, find its
    name with `lpstat -v` and run `sudo lpadmin -x NAME`, which also cancels its waiting jobs.

- id: printer-options
  questions:
    - How do I set double-sided printing or the paper size?
    - printer defaults to letter instead of a4
    - printouts are cut off at the margins
    - printer only prints black and white
  answer: >-
    Open Settings, then Printers, and choose Printing Options in the printer's menu to set paper, duplex and
    colour. `lpoptions -l` lists what the driver offers; a missing option means that you need another
    driver.

- id: printer-ink
  questions:
    - How do I check ink levels or clean the print heads?
    - see how much toner is left
    - printer nozzle check on linux
    - prints come out streaky
  answer: >-
    Open the printer's IP address in a browser, or use its own panel. Over USB, `hp-toolbox` from
    `hplip-gui` does this for HP, and `escputil` for older Epson models.

- id: printer-duplicates
  questions:
    - How do I stop printers being added automatically?
    - network printers keep reappearing after I remove them
    - same printer is listed twice
    - disable cups-browsed
  answer: >-
    Run `sudo systemctl disable --now cups-browsed`, then remove the extra queues in Settings. Print dialogs
    may still list printers that announce themselves on the network.

- id: printer-to-pdf
  questions:
    - How do I print to a PDF file?
    - virtual pdf printer
    - where does cups-pdf save its output
    - print to file from any program
  answer: >-
    Choose Print to File in the print dialog. For programs without that option, install
    `printer-driver-cups-pdf`, which adds a printer that saves into `~/PDF`.

- id: scanner-all-in-one
  questions:
    - Why does my all-in-one print but not scan?
    - multifunction printer's scanner isn't found
    - simple scan can't see my network scanner
    - canon, epson or brother scanner driver
  answer: >-
    Scanning uses SANE, with separate drivers: install `sane-airscan` and run `scanimage -L`. Otherwise use
    `hp-plugin` for HP, or the maker's scanner package. Check your model at sane-project.org.

- id: scanner-permission
  questions:
    - Why does my scanner work only as root?
    - xsane finds no devices unless I use sudo
    - scanimage access to resource has been denied
    - sane usb permission problem
  answer: >-
    Run `sudo usermod -aG scanner,lp $USER`, log in again and replug the scanner. Compare `scanimage -L`
    with and without `sudo` to confirm.

- id: parallel-port
  questions:
    - How do I use a parallel port printer or scanner?
    - lpt port not working
    - no /dev/lp0 or parport0
    - test my parallel port
  answer: >-
    Enable the port in the firmware settings, run `sudo modprobe -a parport_pc lp ppdev` and check `sudo
    dmesg | grep parport`. Your account needs the `lp` group, and scanners need their backend enabled in
    `/etc/sane.d/dll.conf`.

- id: print-exact-size
  questions:
    - How do I print an image at an exact size?
    - photo must come out 10 by 15 cm
    - printout is scaled instead of actual size
    - print a picture at set dimensions
  answer: >-
    Open it in GIMP and set the width and height under Image, Print Size, or place it at that size in
    LibreOffice. In the print dialog choose 100% scale, not fit to page.

- id: printer-default
  questions:
    - How do I rename a printer or make it the default?
    - change my printer's name
    - wrong printer is preselected
    - set default printer with a command
  answer: >-
    In Settings, under Printers, open the printer's menu and choose Use Printer by Default, or Printer
    Details to rename it. In a terminal, run `lpoptions -d NAME`.

- id: printer-no-default
  questions:
    - "lp: Error - no default destination available."
    - lpstat says no system default destination
    - "lp: Error - The printer or class does not exist."
    - list the names of my printers
  answer: >-
    List your printers with `lpstat -e`, then name one with `lp -d NAME FILE`, or make it the default with
    `lpoptions -d NAME`. If the list is empty, add a printer in Settings first.

- id: printer-garbage
  questions:
    - Why does my printer print gibberish or blank pages?
    - endless sheets of random symbols
    - printer outputs postscript code
    - pages come out empty from ubuntu
  answer: >-
    Gibberish or blank pages usually mean the wrong driver. Run `cancel -a`, switch the printer off and on,
    then add it again as driverless or with the exact model's driver. If its own test page is blank too,
    check the ink.

- id: printer-slow
  questions:
    - Why does printing take so long?
    - pdf takes minutes per page to print
    - long wait before the printer starts
    - print job stuck on processing for ages
  answer: >-
    The printer is probably struggling with a complex page. Lower the resolution, or try its PCL or
    driverless driver instead of PostScript. For a network printer, also check the Wi-Fi signal.
