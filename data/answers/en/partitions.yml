- id: partition-trouble
  questions:
    - Can someone help me with partitioning?
    - I'm confused by my partitions
    - got a problem in gparted
    - need advice on rearranging my hard drive layout
  answer: >-
    Back up first, as partition changes can lose data, and use GParted from a live USB. What does `sudo
    parted -l` show, and what layout do you want to end up with?

- id: primary-or-logical
  questions:
    - Should a partition be primary or logical?
    - what is an extended partition
    - can linux boot from a logical partition
    - is it ok to have several primary partitions
    - beginning or end, primary or logical in the installer
  answer: >-
    Either works for Ubuntu, and Beginning is fine. MBR disks allow four primary partitions, one of which
    can be an extended one holding logical partitions; Windows needs a primary. GPT has no such distinction.

- id: four-partition-limit
  questions:
    - Why is my free space marked unusable?
    - not possible to create more than 4 primary partitions
    - laptop already has four partitions and I can't add one
    - how many partitions can a disk have
  answer: >-
    MBR disks allow only four primary partitions, so one must be deleted, which erases it; back up first.
    Then create an extended partition and put logical ones inside it. GPT allows 128.

- id: partition-numbering
  questions:
    - Why do my partitions jump from sda2 to sda5?
    - where did sda3 and sda4 go
    - partition table entries are not in disk order
    - 1K partition in lsblk
  answer: >-
    Gaps in the numbering are normal on MBR disks: 1 to 4 are reserved for primary and extended partitions,
    and logical ones start at 5. The 1K entry is the extended container, and the order doesn't matter.

- id: device-names
  questions:
    - What do sda, sdb and sda1 mean?
    - difference between /dev/hda and /dev/sda
    - why does my ide disk show as scsi
    - what is nvme0n1p2
    - where are the C and D drive letters in linux
  answer: >-
    `sda` is the first disk, `sdb` the second and `sda1` the first partition; NVMe uses names like
    `nvme0n1p1`. IDE disks, once `hda`, now use `sd` names too. Partitions are mounted on folders instead of
    drive letters.

- id: device-names-change
  questions:
    - Why do my drives swap names between boots?
    - sda and sdb switched places
    - will the device name change if I use another port
    - always mount each disk on the same folder
  answer: >-
    Names follow detection order, so they aren't stable. In `/etc/fstab` use `UUID=` or `LABEL=` from `lsblk
    -f`, and in scripts use `/dev/disk/by-id`.

- id: which-device
  questions:
    - How do I find the device name of my USB drive?
    - which /dev is my external disk
    - what sdX is the flash stick
    - which device is behind this mount point
  answer: >-
    Run `lsblk -o NAME,SIZE,MODEL,TRAN,MOUNTPOINT` before and after plugging it in; the new entry is your
    drive, such as `/dev/sdb` with partition `/dev/sdb1`.

- id: which-root-partition
  questions:
    - Which partition is Ubuntu installed on?
    - what partition am I booted from
    - tell the linux partition from the windows one
    - which drive holds my os
  answer: >-
    Run `findmnt /` for the running system's partition. In `lsblk -f`, Ubuntu's is normally ext4 and the
    Windows ones are ntfs.

- id: fs-type-check
  questions:
    - How do I see which filesystem a partition uses?
    - is this drive ntfs or ext4
    - check fs type from the command line
    - what is my disk formatted as
  answer: >-
    Run `lsblk -f` and read the FSTYPE column, or `df -T` for mounted ones. `fuseblk` there usually means
    NTFS.

- id: disk-model
  questions:
    - How do I find my hard drive's model and size?
    - serial number of a disk
    - is my drive sata, ide, nvme or ssd
    - which hdd is inside my usb enclosure
    - check the sector size and total capacity
  answer: >-
    Run `lsblk -d -o NAME,MODEL,SERIAL,SIZE,TRAN,ROTA,PHY-SEC`; ROTA 0 means an SSD. `sudo smartctl -i
    /dev/sdX` gives more, and often sees through USB enclosures.

- id: partition-grow-root
  questions:
    - How do I give Ubuntu more disk space?
    - my root partition is too small
    - take space from windows and add it to linux
    - shrink /home to enlarge /
    - extend sda1 into the unallocated area
  answer: >-
    Back up, as resizing can lose data, and boot a live USB. In GParted, shrink the neighbouring partition,
    move things until the free space touches Ubuntu's partition, then grow it with Resize/Move.

- id: partition-shrink-ubuntu
  questions:
    - How do I shrink my Ubuntu partition?
    - ubuntu takes the whole disk and I need room for another os
    - split my existing partition in two
    - can I make a new partition later without reinstalling
  answer: >-
    Back up, as resizing can lose data, then boot a live USB and use Resize/Move in GParted. Create the new
    partition in the freed space; ext4 cannot shrink while it is mounted.

- id: partition-merge
  questions:
    - How do I merge two partitions?
    - join two partitions in gparted
    - combine an empty partition with its neighbour
    - there's no merge button in the partition editor
  answer: >-
    There is no direct merge: copy the files off one and delete it, which erases it, then grow the other
    into the space with GParted. They must be next to each other.

- id: partition-cannot-grow
  questions:
    - Why can't GParted extend my partition into the free space?
    - it lets me shrink but not expand
    - unallocated space is on the wrong side
    - swap sits between my partition and the empty space
    - free space is outside the extended partition
  answer: >-
    The space must be directly beside it, so back up (moving can lose data) and move whatever lies between.
    For a logical partition, grow the extended one first, with swap turned off.

- id: gparted-locked
  questions:
    - Why is Resize greyed out in GParted?
    - key icon next to my partition
    - partition is in use even from the live cd
    - can't unmount root to resize it
    - gparted won't let me format or delete
  answer: >-
    The partition is in use: right-click it and choose Unmount, or Swapoff for swap, which also locks an
    extended partition. For the system partition, work from a live USB.

- id: gparted-slow
  questions:
    - Is it normal for GParted to take hours?
    - can I cancel a partition resize
    - moving a partition is taking forever
    - gparted froze in the middle of shrinking
  answer: >-
    Let it finish, because cancelling a move or resize can destroy the filesystem. Moving copies all the
    data, so many hours is normal on a large disk. If it was interrupted, write nothing more and try
    `testdisk`.

- id: gparted-move-warning
  questions:
    - Is it safe to move the start of a partition?
    - gparted warns that moving may cause failure to boot
    - shift my linux partition to the left
    - will resizing break grub
  answer: >-
    Moving a partition usually works, but an interruption can lose data, so back up and stay on mains power.
    Keep a live USB ready to reinstall GRUB, and Windows repair media if you move its partition.

- id: gparted-ntfs-warning
  questions:
    - Why does GParted show a warning on my NTFS partition?
    - exclamation mark on the windows partition
    - can't resize ntfs, cluster accounting failed
    - unable to read the contents of this file system
  answer: >-
    Run `chkdsk /f` in Windows, turn off Fast Startup and shut down fully, then retry. Right-click the
    partition and choose Information for the reason; `ntfs-3g` must be installed.

- id: partition-delete
  questions:
    - How do I delete a partition?
    - remove an unused partition from my disk
    - wipe all partitions and start from scratch
    - clear the old windows stuff off my second drive
    - delete a partition
  answer: >-
    Deleting erases its files, so check it in `lsblk -f`. In GParted, unmount it, choose Delete and Apply,
    and remove its `/etc/fstab` line. Device, then Create Partition Table, clears a whole disk.

- id: partition-table-reread
  questions:
    - Why doesn't Linux see my new partition table?
    - error informing the kernel about modifications
    - re-reading the partition table failed, device busy
    - made a partition but it's not in /dev
  answer: >-
    Unmount everything on that disk, turn off its swap and run `sudo partprobe`. If it is still busy, reboot
    before formatting anything.

- id: convert-mbr-gpt
  questions:
    - How do I convert a disk between MBR and GPT?
    - change the partition table type to gpt
    - turn a guid mac disk into msdos
    - where do I set gpt in gparted
  answer: >-
    In GParted, Device then Create Partition Table does it but erases the disk. `gdisk` can convert MBR to
    GPT in place; back up first, and reinstall the boot loader afterwards.

- id: big-disk
  questions:
    - How do I use a drive larger than 2 TB?
    - 4tb disk only shows 2tb
    - partition a 3tb drive
    - is there a maximum disk size in ubuntu
  answer: >-
    Give it a GPT partition table in GParted, which erases it, then create an ext4 partition; MBR stops at 2
    TB. Some old USB enclosures have the same limit.

- id: add-new-disk
  questions:
    - How do I start using a second hard drive?
    - just added a new disk, what next
    - set up an extra internal drive for storage
    - new hdd isn't in the file manager
  answer: >-
    If it is blank, open Disks, format it (which erases it) and create an ext4 partition. Then use Edit
    Mount Options to mount it at startup. If it already holds files, just mount it.

- id: disk-no-label
  questions:
    - "Error: /dev/sdb: unrecognised disk label"
    - No partition table found on device
    - Device does not contain a recognized partition table
    - how do I initialise a new disk
  answer: >-
    A new partition table erases the disk, so if it ever held files, check `lsblk -f` and try `testdisk`
    first. On a blank disk the message is normal: in GParted choose Device, Create Partition Table, gpt,
    then add a partition.

- id: disks-app
  questions:
    - Is there a graphical tool for managing disks?
    - how do I open disk utility
    - gui for mounting drives and editing fstab
    - partition magic equivalent
    - pysdm or ntfs-config replacement
  answer: >-
    Open Disks, or run `gnome-disks` (package `gnome-disk-utility`); it mounts, formats, checks health and
    edits fstab through Edit Mount Options. GParted is better for resizing, and Kubuntu has KDE Partition
    Manager.

- id: format-ntfs
  questions:
    - How do I format a drive as NTFS?
    - ntfs is greyed out in gparted
    - make a partition that windows can read
    - reformat my external disk to ntfs
  answer: >-
    Formatting erases the partition: check its name with `lsblk -f`, unmount it and run `sudo mkfs.ntfs -f
    /dev/sdX1`. GParted and Disks offer NTFS too once `ntfs-3g` is installed.

- id: convert-filesystem
  questions:
    - Can I change a partition's filesystem without losing data?
    - convert ntfs to ext4 in place
    - turn fat32 into ext3 and keep my files
    - non-destructive reformat
  answer: >-
    Changing the filesystem means reformatting, which erases the partition: copy the files elsewhere,
    format, copy them back and update the UUID and type in `/etc/fstab`. The exceptions are ext3 to ext4,
    and FAT32 to NTFS with `convert` in Windows.

- id: ext-versions
  questions:
    - What is the difference between ext2, ext3 and ext4?
    - ext3 or ext4 for my data disk
    - is ext4 safe with power cuts
    - can I mix ext2 and ext4 partitions
    - what does journaling do
  answer: >-
    Use ext4. Ext2 has no journal, ext3 added one for quick recovery after crashes, and ext4 is faster and
    handles larger disks. Different partitions can use different types.

- id: other-filesystems
  questions:
    - Should I use Btrfs, XFS or ZFS instead of ext4?
    - is reiserfs or jfs any good
    - fastest linux filesystem
    - best fs for a file server or nas
  answer: >-
    Ext4 is the safe default. Btrfs and ZFS add snapshots and checksums, XFS suits very large files but
    can't shrink, and ReiserFS is obsolete. Network clients work with any of them.

- id: fat32-file-limit
  questions:
    - Why can't I copy a file over 4 GB to my USB drive?
    - file too large error on a flash drive with free space
    - copy stops at 4gb
    - fat32 maximum file size
    - "Error splicing file: File too large"
    - File too large when copying over 4GB to usb
  answer: >-
    FAT32 cannot hold files of 4 GB or more, and reformatting erases the drive. Copy your files off and
    format it as exFAT or NTFS, or cut the big file up with `split`.

- id: reserved-space
  questions:
    - Why is space already used on my freshly formatted drive?
    - free and available space don't match
    - ext4 is missing 5 percent
    - reduce reserved blocks
    - gparted shows free space but the file manager says none
  answer: >-
    Ext4 reserves 5% for root, plus some for its own tables. On a data drive, `sudo tune2fs -m 1 /dev/sdX1`
    lowers the reserve to 1%; leave it on the system partition.

- id: gb-or-gib
  questions:
    - Why is my drive smaller than advertised?
    - 1tb disk shows as 931gb
    - GB versus GiB
    - tools disagree on my partition size
  answer: >-
    Makers count in powers of 1000 (GB) and many tools in powers of 1024 (GiB), so 1 TB is 931 GiB. Nothing
    is missing; `df -H` uses the maker's units.

- id: df-du-differ
  questions:
    - Why do df and du disagree?
    - folder sizes don't add up to the used space
    - files hidden underneath a mount point
    - df reports more used space than the files I can find
  answer: >-
    Check `sudo lsof +L1` for deleted files that are still open, and run `du` with `sudo`. Files can also
    hide under a mount point: `sudo mount --bind / /mnt` shows them.

- id: lost-found
  questions:
    - What is the lost+found folder?
    - can I remove lost+found
    - new partition has a locked folder in it
    - fsck put numbered files in lost and found
  answer: >-
    Every ext filesystem has a `lost+found` folder, where a filesystem check puts recovered fragments. It is
    normally empty, so leave it; after a repair, look inside with `sudo ls lost+found`.

- id: usb-trash
  questions:
    - Why doesn't deleting files free space on my USB drive?
    - pendrive is empty but still shows full
    - what is .Trash-1000
    - external disk doesn't get space back after deleting
  answer: >-
    The files went to a hidden `.Trash-1000` folder on the drive. Empty the Trash while it is plugged in,
    which deletes them for good; Shift+Delete skips the Trash.

- id: disk-analyzer
  questions:
    - Is there a graphical disk usage viewer?
    - windirstat or treesize for ubuntu
    - command to launch disk usage analyzer
    - chart of which folders are biggest
  answer: >-
    Use Disk Usage Analyzer, whose command and package are `baobab`. `filelight` and `qdirstat` are similar,
    and `ncdu` works in a terminal.

- id: programs-other-drive
  questions:
    - Can I install programs on another drive?
    - root is full, will apps use my other partition
    - make apt install to the hdd instead of the ssd
    - move /var or /usr to a bigger disk
  answer: >-
    Packages install to fixed paths under `/`, so you can't choose a drive. Enlarge that partition, or copy
    a big folder such as `/home` or `/var` to the other disk and mount it there through `/etc/fstab`.

- id: span-disks
  questions:
    - Can I combine several drives into one volume?
    - make two disks appear as one
    - spread /home across two hard drives
    - pool my disks without raid
  answer: >-
    Use LVM, though adding a disk erases it and one failure can lose the whole volume. `mergerfs` pools
    existing disks as one folder without reformatting.

- id: disk-image-tool
  questions:
    - Is there something like Norton Ghost for Ubuntu?
    - make a full image of a partition to restore later
    - acronis true image alternative
    - back up the entire drive including the os
    - image only the used blocks, compressed
  answer: >-
    Use Clonezilla, or the friendlier Rescuezilla, from a USB stick. They save only the used space of a disk
    or partition to a compressed image; restoring overwrites the target.

- id: move-to-new-disk
  questions:
    - How do I move Ubuntu to a new drive without reinstalling?
    - migrate my install from hdd to ssd
    - clone to a smaller disk
    - copy the whole system to another partition
  answer: >-
    Clone it with Clonezilla, which overwrites the new drive; for a smaller one, shrink the partitions with
    GParted first. Alternatively copy with `rsync -aAXH` from a live USB, then fix `/etc/fstab` and
    reinstall GRUB.

- id: copy-home-permissions
  questions:
    - How do I copy my home folder to a new installation?
    - transfer /home to another disk with hidden files
    - keep ownership when copying my home directory
    - bring my old home over to the new laptop
  answer: >-
    Run `sudo rsync -aAXH /mnt/old/home/alice/ /home/alice/` while that user is logged out; it overwrites
    files of the same name and keeps hidden files and permissions. The destination must be a Linux
    filesystem.

- id: dd-progress
  questions:
    - How do I see the progress of dd?
    - dd shows no output, is it working
    - writing the image has been silent for ages
    - how long will my disk clone take
  answer: >-
    `dd` is silent until it finishes, which can take hours for a whole disk. Run `sudo kill -USR1 $(pgrep -x
    dd)` in another terminal for a report, or press Ctrl+T on a Mac. Next time add `status=progress`.

- id: zero-free-space
  questions:
    - How do I wipe only the free space on a disk?
    - zero out unused blocks
    - make deleted files unrecoverable but keep the rest
    - fill free space with zeros to shrink an image
  answer: >-
    `sudo zerofree /dev/sdX1` overwrites the unused blocks of an unmounted ext partition, so run it from a
    live USB. On an SSD, use `sudo fstrim -av` instead.

- id: disk-trouble
  questions:
    - Can someone help with a hard drive problem?
    - my disk is acting strangely
    - I think the hdd is dying
    - drive became unreadable all of a sudden
    - trouble with a sata disk
  answer: >-
    Back up what you can, then check its SMART data in Disks and look for errors with `sudo dmesg | tail
    -50`. Does `lsblk` list it, and what error do you get?

- id: disk-io-errors
  questions:
    - What does Input/output error on a disk mean?
    - dmesg is full of ata errors and DRDY
    - buffer i/o error on device sda
    - my filesystem keeps getting corrupted
    - partition keeps dropping to read-only
  answer: >-
    Input/output errors usually mean a failing drive, cable or power supply, so back up now. Then check
    `sudo smartctl -a /dev/sdX` and try another cable and port. If the disk is healthy, test the memory.

- id: bad-sectors
  questions:
    - How do I check for bad sectors?
    - scandisk surface test for linux
    - reallocated sector count warning, should I replace the disk
    - can bad blocks be repaired or marked
    - is badblocks enough to trust a drive
  answer: >-
    Back up, run `sudo smartctl -t long /dev/sdX`, and read the result later with `-a`. Drives remap bad
    sectors when they are rewritten, but pending sectors or a rising count mean that you should replace it.

- id: disk-not-detected
  questions:
    - Why isn't my internal drive detected?
    - second hard disk missing from fdisk -l
    - ssd doesn't appear in /dev
    - ubuntu sees only two of my three drives
    - old ide disk not recognised
  answer: >-
    Check whether the firmware lists it; if not, it is the cable, power, jumpers or drive. If it does, set
    the SATA mode to AHCI and read `sudo dmesg | grep -iE 'ata|nvme'`. Does `lsblk` show it?

- id: disk-noise
  questions:
    - Why is my hard drive so noisy?
    - hdd makes clicking sounds
    - spin down an idle disk
    - laptop drive keeps parking its heads
  answer: >-
    Back up and check SMART in Disks, since clicking can mean failure. If it is healthy, Drive Settings
    there sets the standby timeout and power management, as do `hdparm -S` and `hdparm -B`.

- id: disk-temperature
  questions:
    - How do I check my hard drive's temperature?
    - hddtemp replacement
    - how hot is my ssd
    - read disk heat from the terminal
  answer: >-
    Run `sudo smartctl -a /dev/sda | grep -i temp`, from `smartmontools`. The Disks app shows it too for
    SATA drives.

- id: disk-copy-slow
  questions:
    - Why is copying to my drive so slow?
    - usb transfer starts fast then crawls
    - ntfs-3g is slow and eats cpu
    - file copy hangs at 100 percent
    - still writing data when I eject
  answer: >-
    The fast start is only the cache filling, so wait for the eject to finish. Check the port speed with
    `lsusb -t` and errors with `sudo dmesg`. Cheap sticks, small files and NTFS are all slow.

- id: disk-dma
  questions:
    - How do I turn on DMA for a drive?
    - is my disk in pio or dma mode
    - hdparm -d1 fails with inappropriate ioctl
    - enable dma on my dvd drive
  answer: >-
    Current kernels enable it automatically, and `hdparm -d` no longer applies. `sudo hdparm -I /dev/sda`
    marks the active mode with a star; a slow mode suggests a bad cable.

- id: bad-superblock
  questions:
    - How do I recover from a bad superblock?
    - bad magic number in super-block
    - e2fsck can't open my ext4 partition
    - use a backup superblock
  answer: >-
    Image the disk first, as repairs can lose data, and confirm with `lsblk -f` that it is an ext partition,
    not a whole disk, LVM or LUKS. Then try `sudo e2fsck -b 32768 /dev/sdX1` unmounted.

- id: fsck-at-boot
  questions:
    - How do I force a filesystem check at the next boot?
    - /forcefsck doesn't work any more
    - check the root partition while it's mounted
    - schedule a disk check on reboot
  answer: >-
    Press `e` in GRUB and add `fsck.mode=force` to the `linux` line; back up first, as repairs can lose
    damaged files. Checking from a live USB also works.

- id: fsck-every-boot
  questions:
    - Why does Ubuntu check the disk at every boot?
    - turn off the startup fsck for a drive
    - routine check every 30 mounts
    - what is the last number in an fstab line
  answer: >-
    Frequent checks suggest unclean shutdowns or a failing disk, so look at SMART. `sudo tune2fs -c 0 -i 0
    /dev/sdX1` stops periodic checks, and a final `0` in its `/etc/fstab` line skips checking entirely.

- id: ntfs-repair
  questions:
    - Can I run chkdsk from Ubuntu?
    - repair a corrupt ntfs partition in linux
    - what does ntfsfix do
    - $MFTMirr does not match $MFT
    - defragment an ntfs or fat drive from linux
  answer: >-
    Only Windows can properly repair or defragment NTFS, so run `chkdsk /f` there. `sudo ntfsfix /dev/sdX1`
    fixes a few basic errors on an unmounted partition; copy your files first if you can.

- id: fat-repair
  questions:
    - How do I repair a FAT32 USB stick?
    - run dosfsck on a flash drive
    - sd card filesystem is corrupted
    - check an exfat drive for errors
  answer: >-
    Copy off what you can, since repairs can lose files, then unmount it and run `sudo fsck.vfat -a
    /dev/sdX1`, or `fsck.exfat` for exFAT.

- id: usb-write-protected
  questions:
    - How do I format a write-protected USB stick?
    - flash drive says write protect is on but has no switch
    - sd card can't be formatted by anything
    - pendrive reports no medium found
    - is my thumb drive dead
  answer: >-
    Check for a lock switch and try another port, reader or computer. If `sudo dmesg` still says Write
    Protect is on, or the size is zero, the flash has failed: copy off what you can and replace it.

- id: fake-flash
  questions:
    - Why do files vanish from my SD card?
    - test a usb stick for fake capacity
    - files get corrupted after copying to my microsd
    - is my cheap flash drive counterfeit
  answer: >-
    Always eject before unplugging; if it still happens, the card may be fake or worn out. Install `f3`,
    then run `f3write` and `f3read` on its mount point to test the real capacity.

- id: swap-size
  questions:
    - swap size for 4gb of ram
    - should swap be twice my memory
    - do I need swap with 16gb
    - can ubuntu run with no swap partition
  answer: >-
    2 to 4 GB suits most machines; to hibernate, use at least as much as your RAM. Ubuntu runs without swap,
    but a little is useful, and the installer makes a swap file by itself.

- id: swap-file-or-partition
  questions:
    - Is a swap file as good as a swap partition?
    - installer didn't create a swap partition
    - swap on lvm or a real partition
    - why doesn't swap show in df
    - should I use a flash drive as swap
  answer: >-
    A swap file or LVM volume is as fast as a swap partition, and Ubuntu uses a file by default; `swapon
    --show` lists it, while `df` never does. Avoid USB sticks, which are slow and wear out.

- id: swap-not-active
  questions:
    - Why isn't my swap partition being used?
    - free shows 0 swap
    - swap isn't enabled at boot since I repartitioned
    - how do I activate a swap partition
    - swap uuid changed
  answer: >-
    Compare the swap UUID from `sudo blkid` with `/etc/fstab`, where the line should read `UUID=your-uuid
    none swap sw 0 0`. Correct or add it, then run `sudo swapon -a`.

- id: swap-resize
  questions:
    - How do I resize my swap?
    - make the swap partition bigger
    - I have two swap partitions, remove one
    - delete an unused swap partition
  answer: >-
    Back up, since partition changes can lose data, then choose Swapoff on the swap partition in GParted,
    resize or delete it, and update `/etc/fstab`. For more swap, adding a swap file is easier.

- id: lvm-trouble
  questions:
    - Can someone help with an LVM problem?
    - volume group not found
    - lvextend isn't working
    - my logical volumes are missing
  answer: >-
    Run `sudo pvs`, `sudo vgs` and `sudo lvs` to see the layout and free space, and `sudo vgchange -ay` to
    activate the volumes. What do they show, and what is the error?

- id: lvm-shrink
  questions:
    - How do I shrink an LVM volume?
    - reduce my home logical volume
    - resize an lvm2 physical volume
    - take space from one lv for another
  answer: >-
    Shrinking can lose data, so back up, unmount it and run `sudo lvreduce -r -L -10G /dev/vg/home`; `-r`
    shrinks the filesystem first. GParted can then shrink the physical volume if its end is free.

- id: lvm-remove-disk
  questions:
    - How do I take a disk out of LVM?
    - replace a drive in a volume group
    - how long does pvmove take
    - migrate extents to a new pv
  answer: >-
    Back up, then run `sudo pvmove /dev/sdX1` and `sudo vgreduce yourvg /dev/sdX1`. The other disks need
    enough free space; moving takes hours per terabyte, and running `pvmove` again resumes it.

- id: resize-filesystem
  questions:
    - Why is the filesystem still the old size after growing the partition?
    - df doesn't show the extra space
    - how do I use resize2fs
    - grew my raid or lv but no more room
  answer: >-
    The filesystem must be grown separately: back up, then run `sudo resize2fs /dev/sdX1` with your device,
    which works on mounted ext4. XFS uses `xfs_growfs`.

- id: gpt-size-mismatch
  questions:
    - GPT PMBR size mismatch will be corrected by write
    - The backup GPT table is not on the end of the device
    - Not all of the space available to /dev/sda appears to be used
    - parted asks Fix/Ignore after cloning to a bigger disk
  answer: >-
    Back up first, since the fix rewrites the partition table. The disk is larger than that table expects, which
    is normal after cloning or enlarging it. Run `sudo parted /dev/sdX print` with your disk's name and answer
    Fix; the partitions stay as they are.

- id: resize2fs-errors
  questions:
    - "resize2fs: Bad magic number in super-block while trying to open"
    - The filesystem is already 26214400 (4k) blocks long. Nothing to do!
    - "resize2fs: Device or resource busy while trying to open"
    - resize2fs doesn't grow anything
  answer: >-
    "Nothing to do" means that the partition or volume underneath must be grown first. "Bad magic number" or
    "busy" usually means the wrong device, so use the one shown by `df -T`, which under LVM starts with
    `/dev/mapper`. XFS needs `xfs_growfs` instead.

- id: luks-resize
  questions:
    - Can I resize an encrypted partition?
    - shrink my luks lvm install
    - enlarge /boot next to a crypt-luks partition
    - grow an encrypted volume
  answer: >-
    A mistake in resizing an encrypted partition can lose everything, so back up first. From a live USB,
    unlock it, shrink any LVM volumes inside, then resize it in GParted. Reinstalling is often simpler.

- id: raid-trouble
  questions:
    - Can someone help with a RAID problem?
    - ubuntu doesn't recognise my array
    - mdadm is giving me trouble
    - raid5 exists but I can't mount it
  answer: >-
    Start with `cat /proc/mdstat`, `lsblk -f` and `sudo mdadm --detail /dev/md0`. Don't recreate the array,
    as that can destroy its data. Is it mdadm, motherboard or hardware RAID, and which level?

- id: raid-levels
  questions:
    - Which RAID level should I use?
    - raid 0 vs raid 1 vs raid 5
    - is software raid better than fakeraid
    - will striping make my disks faster
  answer: >-
    RAID 1 mirrors two disks, RAID 5 survives one failure and RAID 6 two; RAID 0 is faster but loses
    everything if one disk fails. Prefer `mdadm` to motherboard RAID, and still keep backups.

- id: raid-assemble
  questions:
    - How do I access an existing RAID array?
    - assemble mdadm disks from a live cd
    - move my software raid to a new install
    - unknown filesystem type linux_raid_member
  answer: >-
    Install `mdadm`, run `sudo mdadm --assemble --scan`, and mount the device shown in `/proc/mdstat` rather
    than a member disk. Add `--readonly` when rescuing data.

- id: raid-replace-disk
  questions:
    - How do I replace a failed RAID disk?
    - my array is degraded
    - rebuild a raid1 mirror
    - can I use the array while it resyncs
  answer: >-
    Back up, partition the new disk like the others and run `sudo mdadm /dev/md0 --add /dev/sdX1`, which
    overwrites it. Watch `/proc/mdstat`; the array stays usable, though slower, while it rebuilds.

- id: raid-md127
  questions:
    - Why did my RAID array become md127?
    - md0 is renamed after a reboot
    - array doesn't assemble at boot
    - save my mdadm configuration
  answer: >-
    Add the line from `sudo mdadm --detail --scan` to `/etc/mdadm/mdadm.conf`, with the name you want, and
    run `sudo update-initramfs -u`. Mount it by UUID in `/etc/fstab`.

- id: raid-remove
  questions:
    - How do I remove a software RAID array?
    - clear old raid metadata from a disk
    - drive is detected as a raid member but isn't one
    - undo my mdadm setup
  answer: >-
    Removing an array destroys its data: unmount it, run `sudo mdadm --stop /dev/md0`, then `sudo wipefs -a`
    on each member. Remove it from `/etc/fstab` and `mdadm.conf` too.

- id: partition-type-code
  questions:
    - How do I change a partition's type code?
    - set partition id to 83
    - fdisk still shows the old type after formatting
    - change partition type from the command line
  answer: >-
    In `sudo fdisk /dev/sdX`, press `t`, choose the type and save with `w`, or run `sudo sfdisk --part-type
    /dev/sdX 1 83` on an MBR disk. It changes only the partition table entry, not the filesystem.

- id: parted-cli
  questions:
    - How do I resize a partition from the command line?
    - gparted equivalent without a gui
    - parted resizepart usage
    - text mode partition resizer
  answer: >-
    Back up first, because a mistake can lose data. To grow the last partition, run `sudo parted /dev/sdX
    resizepart N 100%`, then `sudo resize2fs /dev/sdXN` for ext4. To shrink, reduce the unmounted filesystem
    before the partition.

- id: var-move
  questions:
    - How do I move /var or /usr to another partition?
    - put /var on its own disk after installing
    - copied /var and now the system won't boot
    - relocate /opt to a bigger drive
  answer: >-
    From a live USB, copy it with `sudo rsync -aHAX old/var/ new/`, since a plain `cp` loses ownership. Add
    the partition to `/etc/fstab` by UUID, and keep the old copy until it boots.

- id: lvm-gui
  questions:
    - Is there a graphical tool for LVM?
    - lvm frontend for gnome
    - system-config-lvm replacement
    - gparted can't resize logical volumes
  answer: >-
    KDE Partition Manager, in the `partitionmanager` package, manages volume groups and logical volumes on
    any desktop. Cockpit's Storage page does too. GParted handles only the partition that holds LVM.

- id: lvm-allocation
  questions:
    - How does LVM spread data across disks?
    - does lvm fill one drive before the next
    - linear or striped logical volume
    - which physical volume holds my lv
  answer: >-
    By default a volume is linear: one disk's space follows the other's, though the filesystem may write
    anywhere in it. `sudo lvs -o +devices` shows the layout. One failed disk can lose the whole volume.

- id: raid-migrate
  questions:
    - How do I move an existing installation onto RAID?
    - convert a single disk system to raid 1
    - migrate root to an mdadm array
    - add mirroring without reinstalling
  answer: >-
    Back up first, since creating an array erases its disks. Build it on the new ones and copy the system
    with `rsync -aHAX`; then, in a chroot, update `fstab`, `mdadm.conf` and the initramfs, and install GRUB.

- id: vfat-names
  questions:
    - Is vfat the same as FAT32?
    - difference between fat16, fat32 and vfat
    - which filesystem does windows use
    - why does my ntfs drive show as fuseblk
  answer: >-
    `vfat` is Linux's driver for FAT12, FAT16 and FAT32 with long names, so use it for any of them. Windows
    itself installs on NTFS, which shows as `fuseblk` or `ntfs3` when mounted.

- id: default-filesystem
  questions:
    - Which filesystem does Ubuntu use by default?
    - what format does the installer give the disk
    - did old ubuntu use ext3
    - standard ubuntu disk format
  answer: >-
    Ubuntu uses ext4, and has since 9.10; earlier releases used ext3. UEFI computers also get a small FAT32
    boot partition. `df -T` shows yours.

- id: swap-position
  questions:
    - Does it matter where the swap partition goes?
    - swap at the start or end of the disk
    - is partition order important for speed
    - which drive should hold swap
  answer: >-
    The position hardly matters. A hard disk is a little faster at its start, and an SSD is the same
    throughout. Put swap on the fastest drive, at the end, where it won't block resizing.

- id: swap-encrypt
  questions:
    - How do I encrypt swap?
    - set up cryptswap
    - is my swap file encrypted
    - random key swap in crypttab
  answer: >-
    Encrypting a swap partition erases it at every boot, so identify it by PARTUUID. Add an `/etc/crypttab`
    line with `/dev/urandom` as key and the `swap` option, and put its `/dev/mapper` name in `/etc/fstab`.
    This rules out hibernation.

- id: zram
  questions:
    - How do I enable zram?
    - compressed swap in memory
    - zram or zswap on a low ram laptop
    - what is /dev/zram0
  answer: >-
    Install `zram-config` and reboot; `zramctl` then shows it. It is compressed swap held in RAM, which
    helps computers with little memory or a slow disk.

- id: usb-second-partition
  questions:
    - Why does Windows see only one partition on my USB stick?
    - second partition of a flash drive missing in windows
    - windows wants to format my linux stick
    - split a pendrive for windows and linux
  answer: >-
    Older Windows reads only the first partition on a removable stick, so put the FAT or exFAT one first.
    Refuse its offer to format a Linux partition, which would erase it.

- id: image-small-partition
  questions:
    - Why is my SD card smaller after writing an image?
    - only a tiny boot partition shows after dd
    - expand the root partition to fill the card
    - flashed image leaves unallocated space
  answer: >-
    A written image brings its own layout, often a small boot partition and a Linux one that Windows can't
    show. Many grow on first boot; otherwise enlarge the last partition in GParted.

- id: format-slow
  questions:
    - How long should formatting a drive take?
    - mkfs is slow on a big disk
    - new ext4 drive is busy while idle
    - what is ext4lazyinit
  answer: >-
    A quick format takes seconds to minutes, while one that overwrites everything takes hours. Afterwards
    `ext4lazyinit` finishes the job in the background, and you can use the drive meanwhile.

- id: home-full-borrow
  questions:
    - Can I use free space on another partition when /home is full?
    - home partition is full but root has room
    - store some of my files on a different partition
    - move a big folder elsewhere and link it back
  answer: >-
    Create a folder on the partition that has room, make it yours with `sudo chown $USER: /path`, move a
    large folder into it, and link it back with `ln -s`. Leave several gigabytes free on `/`.

- id: disk-32-64
  questions:
    - Can a 32-bit system read a disk from a 64-bit one?
    - are filesystems different on 64 bit linux
    - move an ext4 data drive to another architecture
    - keep my files when changing from 32 to 64 bit
  answer: >-
    Filesystems and documents are the same on 32-bit and 64-bit systems; only programs differ. The
    exceptions are volumes over 16 TB, and very old kernels that lack newer ext4 features.
