- id: disk-free
  questions:
    - How do I check free disk space?
    - how full is my drive
    - df human readable
    - how much storage do I have left
  answer: >-
    Run `df -h`. The line mounted on `/` is your system partition, and Avail is the space left.

- id: disk-usage
  questions:
    - What is taking up my disk space?
    - find the biggest folders
    - where did all my storage go
    - disk usage analyzer for the terminal
  answer: >-
    Run `sudo du -xh --max-depth=1 / | sort -h`, then repeat it on the largest folder. For an interactive
    view, install `ncdu` and run `sudo ncdu -x /`.

- id: disk-cleanup
  questions:
    - How do I free up disk space?
    - No space left on device
    - my root partition is full
    - Low disk space warning
    - clean up junk on ubuntu
    - disk full
    - my disk is full, what can I delete
    - out of disk space
    - storage almost full
    - The volume "Filesystem root" has only 0 bytes disk space remaining
  answer: >-
    Run `sudo apt clean` and `sudo apt autoremove`, then empty the Trash, which deletes its files for good.
    Find what else is large with `sudo du -xh --max-depth=1 / | sort -h`.

- id: disk-cleanup-safe
  questions:
    - What is safe to delete when the disk is full?
    - is it safe to run apt clean and autoremove to free space
    - will cleaning up the disk remove my files
    - can I delete things in /var or /usr to make room
  answer: >-
    `sudo apt clean` deletes only downloaded installers, and `sudo apt autoremove` only packages that
    nothing needs; read its list before agreeing. Neither touches your documents. Don't delete things by
    hand under `/usr`, `/boot` or `/var/lib`.

- id: disk-full-login
  questions:
    - How do I free space when the disk is too full to log in?
    - desktop won't start since the drive filled up
    - "cannot create temp file for here-document: No space left on device"
    - root is at 100% and I can't get to the desktop
  answer: >-
    Deleting downloaded packages and old logs usually frees enough to log in. Press Ctrl+Alt+F3 and log in
    there, or use recovery mode, then run `sudo apt clean` and `sudo journalctl --vacuum-size=100M`, and
    reboot.

- id: disk-inodes
  questions:
    - Why is the disk full when df shows free space?
    - out of inodes
    - can't create files although gigabytes are free
    - check inode usage
  answer: >-
    Run `df -i`; 100% means too many small files. Find them with `sudo du --inodes -x / | sort -n | tail`.

- id: disk-deleted-open
  questions:
    - Why didn't deleting files free any space?
    - df and du disagree
    - removed a huge log but the disk is still full
    - find deleted files that are still open
  answer: >-
    A running program may still hold the files open: find it with `sudo lsof +L1` and restart it. Files
    removed in the file manager also take space until you empty the Trash.

- id: cache-folder
  questions:
    - Is it safe to delete ~/.cache?
    - my .cache folder is huge
    - clear user cache
    - remove cached thumbnails
  answer: >-
    `rm -r ~/.cache/*` permanently deletes cached data, which programs rebuild or download again. Close your
    apps first, and see what is large with `du -sh ~/.cache/* | sort -h`.

- id: disk-list
  questions:
    - How do I list my disks and partitions?
    - show all drives
    - which device name is my usb stick
    - what filesystem type is a partition
    - is my new disk sda or sdb
  answer: >-
    Run `lsblk -o NAME,SIZE,FSTYPE,MOUNTPOINT,MODEL` and identify the drive by size and model. `sudo fdisk
    -l` shows the partition tables.

- id: disk-uuid
  questions:
    - How do I find a partition's UUID?
    - blkid
    - get the disk id for fstab
    - show uuids and labels of drives
  answer: >-
    Run `lsblk -f` or `sudo blkid`. Unlike names such as `/dev/sdb1`, a UUID stays the same between boots.

- id: mount-drive
  questions:
    - How do I mount a drive from the terminal?
    - mount a usb stick manually
    - access the files on my second hard disk
    - "mount: mount point does not exist"
    - lsblk shows sdb1, how do I mount it
  answer: >-
    Find the partition's name with `lsblk -f`, then run `sudo mkdir -p /mnt/data` and `sudo mount /dev/sdX1
    /mnt/data`, with that name, such as `sdb1`, in place of `sdX1`. Unmount it with `sudo umount /mnt/data`.

- id: mount-fstab
  questions:
    - How do I mount a drive automatically at boot?
    - add a disk to fstab
    - I have to mount my second drive after every restart
    - make a mount permanent
    - make my partition mount permanently
  answer: >-
    Add `UUID=your-uuid /mnt/data ext4 defaults,nofail 0 2` to `/etc/fstab`, with the UUID and type from
    `lsblk -f`. Create the folder and test with `sudo mount -a` before rebooting, as a mistake can stop the
    boot.

- id: fstab-remove
  questions:
    - How do I stop a drive from mounting at boot?
    - remove a disk from fstab
    - undo a permanent mount
    - I want to take out a drive that is listed in fstab
  answer: >-
    Leave the lines for `/`, `/home`, `/boot` and `/boot/efi` alone, or you may be unable to boot or log in. Run
    `sudo nano /etc/fstab`, put `#` before that drive's line, and run `sudo systemctl daemon-reload`. Its files
    are untouched.

- id: fstab-test
  questions:
    - How do I test my fstab before rebooting?
    - check fstab for mistakes
    - mount -a prints nothing, did it work
    - verify that my drive will mount at boot
  answer: >-
    Run `sudo findmnt --verify`, then `sudo systemctl daemon-reload` and `sudo mount -a`, which prints
    nothing when all is well. `findmnt /mnt/data`, with your folder, should then list the drive.

- id: mount-gui-startup
  questions:
    - How do I automount a drive at startup with the Disks app?
    - mount at system startup without editing fstab
    - graphical way to mount my second disk at boot
    - what is User Session Defaults in Disks
  answer: >-
    In Disks, select the partition, click the gear and choose Edit Mount Options. Turn off User Session
    Defaults, tick Mount at system startup and keep `nofail` in the options.

- id: mount-list
  questions:
    - How do I see what is mounted?
    - list mount points
    - which partition is this folder on
    - show mount options
  answer: >-
    Run `findmnt --real` for the mounted filesystems and their options. `findmnt -T /some/folder` shows the
    one that holds a folder.

- id: umount
  questions:
    - How do I unmount a drive?
    - safely eject usb from the terminal
    - "unmount: command not found"
    - detach an external disk before unplugging
  answer: >-
    Run `sudo umount /mnt/data`, spelled without the first n, and wait for it to finish. For a USB drive,
    `udisksctl power-off -b /dev/sdX` then powers it down.

- id: umount-not-mounted
  questions:
    - "umount: /mnt/data: not mounted."
    - "umount: /dev/sdb: not mounted"
    - umount says no mount point specified
    - how do I know whether the drive is unmounted
  answer: >-
    "Not mounted" means that nothing is mounted at the name you gave. Run `lsblk`: a partition with an empty
    MOUNTPOINTS column is already unmounted. Otherwise give `umount` the folder shown there, not the whole
    disk.

- id: umount-busy
  questions:
    - "umount: target is busy"
    - can't unmount my drive
    - Device or resource busy when ejecting
    - what is keeping this mount in use
    - force unmount a stuck drive
    - can't unmount my thumbdrive, device is busy
  answer: >-
    Run `sudo fuser -vm /mnt/data` to see what is using it, close those programs, and `cd` out of the
    folder. `sudo umount -l` detaches it anyway, but unplugging before writes finish can lose data.

- id: mount-iso
  questions:
    - How do I mount an ISO file?
    - open a disc image without burning it
    - loop mount
    - get at the files inside an iso
  answer: >-
    Run `sudo mkdir -p /mnt/iso` and `sudo mount -o loop,ro image.iso /mnt/iso`. Finish with `sudo umount
    /mnt/iso`.

- id: mount-ntfs
  questions:
    - How do I mount an NTFS partition?
    - access my windows drive from ubuntu
    - read and write ntfs
    - get to the files on my Windows partition
    - Can I see my Windows files from Ubuntu?
    - open the c drive in dual boot
    - share documents between windows and ubuntu on the same pc
    - get at my windows partition
    - how do I browse my windows files from ubuntu
  answer: >-
    Click the Windows drive in Files, under Other Locations if it isn't in the sidebar. From a terminal,
    find it with `lsblk -f`, then run `sudo mkdir -p /mnt/windows` and `sudo mount -t ntfs-3g /dev/sdX1
    /mnt/windows`. If it is read-only, turn off Fast Startup in Windows.

- id: ntfs-readonly
  questions:
    - Why is my NTFS drive read-only?
    - Windows is hibernated, refused to mount
    - The disk contains an unclean file system
    - can't write to the windows partition
  answer: >-
    Boot Windows, turn off Fast Startup, run `chkdsk /f` on the drive and shut down fully. Windows left the
    partition hibernated or dirty, and forcing it writable risks its files.

- id: mount-wrong-fs
  questions:
    - "mount: wrong fs type, bad option, bad superblock"
    - Error mounting my external drive
    - unknown filesystem type
    - partition refuses to mount
    - wrong fs type, bad option, bad superblock on /dev/sdb1, missing codepage or helper program, or other error
  answer: >-
    Run `sudo dmesg | tail` for the real reason, and check with `lsblk -f` that you named a partition rather
    than the whole disk. NTFS may need `-t ntfs-3g`, and network shares need `cifs-utils` or `nfs-common`.

- id: mount-owner
  questions:
    - Why can only root write to my new drive?
    - can't create files on a freshly formatted ext4 disk
    - mounted partition is owned by root
    - chmod has no effect on an exfat or ntfs drive
    - just formatted as ext4 and I have no write permission
    - mounted partition is only accessible to root
  answer: >-
    On ext4, run `sudo chown $USER: /mnt/data` while it is mounted. FAT, exFAT and NTFS take their owner
    from mount options instead, such as `-o uid=1000,gid=1000`.

- id: mount-bind
  questions:
    - How do I mount a folder at another path?
    - bind mount
    - show the same directory in two places without a symlink
    - bind entry in fstab
  answer: >-
    Run `sudo mount --bind /source /target`, and undo it with `sudo umount /target`. To keep it, add
    `/source /target none bind 0 0` to `/etc/fstab`.

- id: fs-readonly
  questions:
    - Read-only file system error
    - my disk suddenly became read only
    - remount root as read-write
    - can't save anything, everything is read-only
  answer: >-
    Run `sudo dmesg | tail -50`: Linux makes a filesystem read-only after errors, so back up and check it
    from a live USB. If there are no errors, as in recovery mode, run `sudo mount -o remount,rw /`.

- id: fsck
  questions:
    - How do I check and repair a filesystem?
    - run fsck
    - my ext4 partition is corrupted
    - chkdsk equivalent
    - Structure needs cleaning
    - run fsck from the live cd
    - repair a damaged linux partition
  answer: >-
    Repairs can lose damaged files, so back up what you can, unmount the partition and run `sudo fsck -f
    /dev/sdX1`. Never run it on a mounted filesystem; use a live USB for the system partition.

- id: fsck-mounted
  questions:
    - "e2fsck: Cannot continue, aborting."
    - fsck says the partition is mounted
    - /dev/sda2 is in use when I try to check it
    - WARNING!!! The filesystem is mounted. If you continue you WILL cause SEVERE filesystem damage
  answer: >-
    Repairing a mounted filesystem can destroy it, so don't force it. Unmount a data partition with `sudo
    umount` first. For the system partition, boot a live USB and check it from there.

- id: disk-smart
  questions:
    - How do I check a disk's health?
    - smart status
    - is my hard drive failing
    - Input/output error when reading files
    - test for bad sectors
  answer: >-
    Install `smartmontools` and run `sudo smartctl -a /dev/sda`, or `/dev/nvme0` for NVMe. A failed result,
    pending sectors or media errors mean that you should back up now and replace the drive.

- id: format-ext4
  questions:
    - How do I format a partition as ext4?
    - mkfs
    - put a linux filesystem on a new drive
    - reformat a hard disk from the terminal
    - format a disk with ext4
  answer: >-
    `sudo mkfs.ext4 /dev/sdX1` erases everything on that partition, so get the real name from `lsblk -f`,
    use it in place of `sdX1`, and unmount it first.

- id: format-in-use
  questions:
    - /dev/sdb1 is mounted; will not make a filesystem here!
    - is apparently in use by the system; will not make a filesystem here
    - mkfs says device or resource busy
    - "Error wiping device: probing initialization failed"
  answer: >-
    Formatting erases the partition, so first check in `lsblk -f` that you named the right one; this error
    often means that you didn't. If it is right, unmount it, and stop any swap, LVM, RAID or encryption
    using it.

- id: format-usb
  questions:
    - How do I format a USB stick?
    - format sd card as fat32 or exfat
    - wipe a flash drive so it works on windows too
    - make a pendrive empty and usable again
  answer: >-
    Formatting erases everything on it: confirm the name with `lsblk`, unmount it, then run `sudo mkfs.exfat
    /dev/sdX1` (from `exfatprogs`) or `sudo mkfs.vfat -F 32 /dev/sdX1`. The Disks app can do it too.

- id: format-gui
  questions:
    - How do I format a drive without the terminal?
    - format a stick in the disks app
    - graphical way to erase and format a disk
    - right-click format a usb drive
  answer: >-
    Formatting erases everything on it, so copy your files off first. In Disks, select the drive by its size
    and model, click the gear under its partition and choose Format Partition. Pick Ext4 for Linux only, or
    exFAT, under Other, for Windows and Macs too.

- id: format-erases
  questions:
    - Will formatting delete my files?
    - is it safe to format a usb stick
    - does formatting affect my other drives
    - can a format be undone
  answer: >-
    Formatting erases every file on the chosen partition, with no undo, so copy them elsewhere first. Other
    drives are untouched provided that you name the right one; check its size and model with `lsblk -o
    NAME,SIZE,MODEL`.

- id: partition-create
  questions:
    - How do I partition a new disk?
    - create a partition from the terminal
    - set up a blank second hard drive
    - how to use fdisk
  answer: >-
    Changing partitions on the wrong disk destroys its data, so confirm the name with `lsblk` before running
    `sudo cfdisk /dev/sdX`. Choose gpt for a blank disk, then New, then Write. Format new partitions
    afterwards.

- id: partition-resize
  questions:
    - How do I resize a partition?
    - shrink or grow a partition with gparted
    - give ubuntu more space from another partition
    - add unallocated space to root
  answer: >-
    Resizing can lose data, so back up, then boot a live USB and use Resize/Move in GParted. The partition
    must be unmounted, and the free space must lie right next to it.

- id: partition-grow-vm
  questions:
    - How do I use the extra space after enlarging a virtual disk?
    - growpart and resize2fs
    - increased my VPS disk but df shows the old size
    - expand root filesystem on a cloud server
  answer: >-
    Take a snapshot first, as a mistake can lose data, then run `sudo growpart /dev/sda 1` and `sudo
    resize2fs /dev/sda1` with your names from `lsblk`. With LVM, use `pvresize` and `lvextend -r` in place
    of `resize2fs`.

- id: growpart-errors
  questions:
    - "NOCHANGE: partition 3 is size 209711071. it cannot be grown"
    - "growpart: command not found"
    - growpart says there is no room to grow
    - enlarged the virtual disk but lsblk shows the old size
  answer: >-
    Back up first, as partition changes can lose data. `growpart`, from `cloud-guest-utils`, needs free
    space directly after the partition. If `lsblk` still shows the old disk size, reboot; if the partition
    already fills it, only the LVM volume or filesystem needs growing.

- id: partition-recover
  questions:
    - How do I recover a deleted partition?
    - partition table is gone
    - my drive suddenly shows as unallocated
    - how to use testdisk
  answer: >-
    Write nothing to the disk, since that can overwrite your data; install `testdisk` in a live session and
    run `sudo testdisk`. Choose Analyse, then Quick Search, preferably on a copy of the disk.

- id: fs-label
  questions:
    - How do I rename a drive?
    - change partition label
    - my usb disk shows up with an ugly name
    - set a volume name
  answer: >-
    For ext4, run `sudo e2label /dev/sdX1 Data`. For other types, unmount it and use Edit Filesystem in the
    Disks app.

- id: fs-choose
  questions:
    - Which filesystem should I use?
    - ext4 vs ntfs vs exfat
    - best format for a drive shared with windows and mac
  answer: >-
    Reformatting erases the drive, so copy your files off first. Use ext4 for Linux-only drives, and exFAT
    for drives shared with Windows or macOS. FAT32 cannot hold files of 4 GB or more.

- id: gpt-mbr
  questions:
    - Should I use GPT or MBR?
    - check partition table type
    - disk only shows 2TB
    - primary vs extended vs logical partitions
  answer: >-
    Use GPT unless a very old system must read the disk; MBR is limited to 2 TB and four primary partitions,
    with logical ones inside an extended one. `lsblk -d -o NAME,PTTYPE` shows which you have.

- id: disk-clone
  questions:
    - How do I clone a disk?
    - make an image of a drive with dd
    - copy my whole system to a new ssd
    - duplicate an sd card
  answer: >-
    `sudo dd if=/dev/sdX of=/dev/sdY bs=4M status=progress conv=fsync` overwrites everything on the `of=`
    disk, so check both names with `lsblk`. Run it from a live USB, with a target at least as large. Use
    `of=disk.img` for an image.

- id: disk-image-restore
  questions:
    - How do I write a disk image back to a drive?
    - restore a dd backup
    - put an img file back on an sd card
    - restore disk image in the disks app
  answer: >-
    Restoring overwrites everything on the target drive, so check it by size and model. In Disks, select it
    and choose Restore Disk Image. Or unmount it and run `sudo dd if=disk.img of=/dev/sdX bs=4M
    status=progress conv=fsync` with your own names.

- id: disk-rescue
  questions:
    - How do I rescue data from a failing drive?
    - ddrescue usage
    - copy a disk that has read errors
    - my dying hard drive still has files I need
  answer: >-
    Stop using the drive, install `gddrescue`, and run `sudo ddrescue /dev/sdX disk.img disk.map` from a
    folder on another, larger disk. Then recover your files from the image.

- id: disk-wipe
  questions:
    - How do I securely wipe a disk?
    - erase a drive before selling it
    - overwrite a hard disk so nothing can be recovered
    - zero out a drive
  answer: >-
    `sudo shred -v -n 1 /dev/sdX` permanently destroys everything on that disk, so check the name with
    `lsblk` and put it in place of `sdX`. For an SSD, use the secure erase feature of the drive or firmware
    instead.

- id: ssd-trim
  questions:
    - Do I need to defragment or TRIM my drive?
    - enable trim for ssd
    - defrag on linux
    - is fstrim running
  answer: >-
    ext4 rarely needs defragmenting, and Ubuntu trims SSDs weekly by itself. Check with `systemctl status
    fstrim.timer`, or trim now with `sudo fstrim -av`.

- id: disk-speed
  questions:
    - How do I test disk speed?
    - benchmark my ssd
    - how fast does my drive read
    - hdparm read test
  answer: >-
    Run `sudo hdparm -t /dev/sda` with your disk's name for a harmless read test.

- id: loop-devices
  questions:
    - What are all these /dev/loop devices?
    - df shows snap mounts at 100%
    - hide loop devices in lsblk
    - why is squashfs full
  answer: >-
    The loop devices are your snaps: read-only images that always show as 100% full, which is harmless. Hide
    them with `lsblk -e 7` or `df -h -x squashfs`.

- id: home-move
  questions:
    - How do I move /home to another partition?
    - put home on a separate drive
    - relocate my home directory to a bigger disk
    - separate home partition after installing
  answer: >-
    Back up first, as a mistake can lose files, then with users logged out, mount the new ext4 partition and
    run `sudo rsync -aAXH /home/ /mnt/newhome/`. Add it to `/etc/fstab` as `/home` and reboot. The old copy
    stays hidden underneath, still using space.

- id: lvm-about
  questions:
    - What is LVM?
    - show logical volumes and volume groups
    - what is ubuntu--vg-ubuntu--lv
    - explain pv, vg and lv
  answer: >-
    LVM pools disks (physical volumes) into a volume group, from which you make resizable logical volumes.
    See yours with `sudo pvs`, `sudo vgs` and `sudo lvs`.

- id: lvm-extend
  questions:
    - How do I extend an LVM volume?
    - ubuntu server only uses 100GB of my disk
    - grow a logical volume
    - root is half the size of the drive
    - my server has a 100GB disk but df shows only 48G on /
  answer: >-
    Ubuntu Server's installer often leaves LVM space unused. Check VFree in `sudo vgs`, then run `sudo lvextend
    -r -l +100%FREE /dev/ubuntu-vg/ubuntu-lv`; `-r` grows the filesystem too, while it is in use. If VFree is 0,
    first back up, grow the partition and run `sudo pvresize /dev/sdX3` with its name.

- id: lvm-no-free
  questions:
    - How do I extend LVM when VFree is 0?
    - VFree is 0
    - lsblk shows sda 500G but sda3 only 100G
    - growpart and pvresize for an lvm partition
    - "Insufficient free space: extents needed, but only 0 available"
    - lvextend says New size matches existing size
  answer: >-
    Back up, as partition changes can lose data. If `lsblk` shows the disk larger than its partitions, run
    `sudo growpart /dev/sda 3`, `sudo pvresize /dev/sda3` and `sudo lvextend -r -l +100%FREE
    /dev/ubuntu-vg/ubuntu-lv`, with your own names. Otherwise enlarge the disk or add another.

- id: lvm-add-disk
  questions:
    - How do I add a disk to LVM?
    - extend a volume group with a new drive
    - vgextend
    - combine a second disk with my existing volume
  answer: >-
    `sudo pvcreate /dev/sdX` destroys what is on that disk, so check the name with `lsblk`. Then run `sudo
    vgextend ubuntu-vg /dev/sdX`, and grow a volume with `lvextend -r`.

- id: lvm-remove-volume
  questions:
    - How do I delete a logical volume?
    - lvremove usage
    - remove an lvm snapshot
    - Logical volume contains a filesystem in use
  answer: >-
    `sudo lvremove /dev/VG/NAME` permanently deletes that volume and its files, so check the name in `sudo
    lvs`. Unmount it and take out its `/etc/fstab` line first. Removing a snapshot leaves the original
    volume alone.

- id: lvm-mount
  questions:
    - How do I mount an LVM volume from a live USB?
    - unknown filesystem type 'LVM2_member'
    - read an lvm disk from another computer
    - activate a volume group
  answer: >-
    Run `sudo vgchange -ay`, find the names with `sudo lvs`, then run `sudo mount /dev/ubuntu-vg/ubuntu-lv
    /mnt`.

- id: raid-create
  questions:
    - How do I set up software RAID?
    - mirror two disks
    - mdadm raid 1
  answer: >-
    `sudo mdadm --create /dev/md0 --level=1 --raid-devices=2 /dev/sdX /dev/sdY` makes a mirror and destroys
    the data on both disks. Then format and mount `/dev/md0`. `cat /proc/mdstat` shows any array's state.

- id: raid-status
  questions:
    - Is my software RAID healthy?
    - check raid array status
    - how to read /proc/mdstat
    - see the progress of a raid resync
  answer: >-
    Run `cat /proc/mdstat`: `[UU]` means that both disks are working, and an underscore marks a missing one.
    `sudo mdadm --detail /dev/md0` gives the details. Neither changes anything.

- id: swap-check
  questions:
    - How do I check my swap?
    - is swap enabled
    - what is swap for
    - how much swap do I need
  answer: >-
    Run `swapon --show` or `free -h`. Swap is disk space used when RAM runs short; 2 to 4 GB suits most
    machines, while hibernation needs about as much as your RAM.

- id: swap-add
  questions:
    - How do I add a swap file?
    - increase swap size
    - my vps has no swap
    - need more virtual memory
  answer: >-
    Use a new file name, since `mkswap` overwrites its target: `sudo fallocate -l 4G /swap2 && sudo chmod
    600 /swap2 && sudo mkswap /swap2 && sudo swapon /swap2`. To keep it, add `/swap2 none swap sw 0 0` to
    `/etc/fstab`.

- id: swap-file-resize
  questions:
    - How do I change the size of my existing swap file?
    - make swap.img bigger
    - shrink the swapfile
    - "fallocate: fallocate failed: Text file busy"
  answer: >-
    This deletes and recreates the file named by `swapon --show`, here `/swapfile`; on 24.04 and servers it is
    usually `/swap.img`. With enough free RAM, run `sudo swapoff /swapfile && sudo rm /swapfile && sudo
    fallocate -l 8G /swapfile && sudo chmod 600 /swapfile && sudo mkswap /swapfile && sudo swapon /swapfile`.

- id: swapon-errors
  questions:
    - "swapon: /swapfile: swapon failed: Invalid argument"
    - "swapon: read swap header failed"
    - "swapon: insecure permissions 0644, 0600 suggested"
    - "swapon: skipping - it appears to have holes"
    - "swapon failed: Operation not permitted"
  answer: >-
    `mkswap` overwrites its target, so check the name: a new swap file needs `sudo chmod 600 FILE` and `sudo
    mkswap FILE` first. It must be made with `fallocate` or `dd`, on ext4 or XFS; Btrfs needs extra steps.
    Containers can't add swap.

- id: swap-off
  questions:
    - How do I disable swap?
    - turn off the swap file permanently
    - kubernetes wants swap off
    - empty swap back into ram
  answer: >-
    Run `sudo swapoff -a`, provided that you have enough free RAM; `sudo swapon -a` turns it back on. To
    keep it off, put `#` before the swap line in `/etc/fstab`.

- id: swap-remove
  questions:
    - How do I remove a swap file?
    - delete my swapfile
    - undo adding a swap file
    - get back the space used by swap.img
    - rm says operation not permitted on /swapfile
  answer: >-
    This deletes the swap file, so get its real name from `swapon --show`; `/swapfile` is an example. Run
    `sudo swapoff /swapfile`, take its line out of `/etc/fstab`, then run `sudo rm /swapfile`. Hibernation
    stops working if it used that file.

- id: swap-on
  questions:
    - How do I turn swap back on?
    - re-enable swap
    - undo swapoff
    - my swap file is off after a reboot
    - make a swap file permanent
  answer: >-
    Make sure that `/etc/fstab` has a line such as `/swapfile none swap sw 0 0`, with your file's name and
    no `#` in front. Then run `sudo swapon -a` and check with `swapon --show`.

- id: swapoff-no-memory
  questions:
    - "swapoff failed: Cannot allocate memory"
    - swapoff gets killed
    - swapoff takes forever
    - not enough ram to turn off swap
  answer: >-
    `swapoff` must move everything in swap back into RAM, which can take minutes. Compare used swap with
    available memory in `free -h`, and close programs first, or reboot and try straight away.

- id: swappiness
  questions:
    - How do I change swappiness?
    - system swaps although ram is free
    - make linux use swap less
    - vm.swappiness
  answer: >-
    Put `vm.swappiness=10` in `/etc/sysctl.d/99-swappiness.conf` and run `sudo sysctl --system`. The default
    is 60, and lower values swap less eagerly.

- id: usb-drive-missing
  questions:
    - My USB drive doesn't show up
    - external hard drive not appearing in files
    - flash drive won't automount
    - plugged in a pen drive and nothing happens
  answer: >-
    Run `lsblk -f` before and after plugging it in. If it is listed, mount it from the Disks app, and don't
    format it if it holds files. If not, try another port or cable and read `sudo dmesg | tail`.

- id: usb-drive-location
  questions:
    - Where is my USB drive mounted?
    - cd to my flash drive in the terminal
    - path of an external disk
  answer: >-
    The desktop mounts drives under `/media/$USER/`, in a folder named after the drive. `lsblk -f` shows
    each mount point.

- id: gparted
  questions:
    - How do I install GParted?
    - graphical partition editor
    - disk management tool like in windows
  answer: >-
    Changing partitions can lose data, so back up first. Run `sudo apt install gparted`; the built-in Disks
    app also handles simple jobs. Use a live USB to change the system partition.

- id: mount-trouble
  questions:
    - Why won't my drive mount?
    - need help mounting a disk
    - external hdd shows in gparted but can't be opened
    - unable to mount location error
    - can't get into my other partitions
  answer: >-
    Find it with `lsblk -f` and try `sudo mount /dev/sdX1 /mnt`, which gives a clearer error; `sudo dmesg |
    tail` adds detail. Which filesystem is it, and what does the error say?

- id: mount-about
  questions:
    - What does mounting mean?
    - what is a mount point
    - how do I create a mount point
    - /mnt or /media for my drive
    - mount point does not exist
  answer: >-
    Mounting attaches a drive's contents to a folder, called the mount point. Any empty folder will do, made
    with `sudo mkdir /mnt/data`; the desktop uses `/media` for the drives that it mounts itself.

- id: fstab-about
  questions:
    - What is /etc/fstab?
    - explain the fields in an fstab line
    - difference between the mount command and fstab
    - is it safe to edit fstab by hand
    - apply fstab changes without rebooting
  answer: >-
    `/etc/fstab` lists what to mount at boot, one line each: device, mount point, type, options, dump and
    check order. Keep a copy before editing, then test with `sudo findmnt --verify` and `sudo mount -a`.

- id: fstab-broken
  questions:
    - How do I fix a broken fstab?
    - edited fstab and now it won't boot
    - can't save fstab because root is read-only
    - mount -a reports a bad line
    - emergency mode after I added a drive to fstab
    - "mount: /etc/fstab: parse error at line 12 -- ignored"
  answer: >-
    In the emergency shell, or recovery mode's root shell, run `mount -o remount,rw /`, then `nano
    /etc/fstab` and put `#` before the line you changed. A live USB works too. Check the UUIDs against
    `blkid`.

- id: fstab-ntfs
  questions:
    - How do I mount a Windows partition at every boot?
    - fstab line for ntfs
    - automount my ntfs data drive with write access
    - windows disk has to be clicked after each login
  answer: >-
    Create `/mnt/windows` and add `UUID=your-uuid /mnt/windows ntfs-3g uid=1000,gid=1000,nofail 0 0` to
    `/etc/fstab`, with the UUID from `lsblk -f`. Test it with `sudo mount -a` before rebooting.

- id: ntfs-support
  questions:
    - Can Ubuntu read and write NTFS?
    - is writing to ntfs from linux safe
    - does ubuntu support windows drives out of the box
    - how do I enable ntfs write support
  answer: >-
    Reading and writing NTFS is built in and reliable, through `ntfs-3g` or the kernel's driver. Turn off
    Fast Startup in Windows, or the partition may be read-only.

- id: ntfs-permissions
  questions:
    - Why doesn't chmod work on my NTFS or FAT drive?
    - chown has no effect on the windows partition
    - can't execute scripts or ./configure on ntfs
    - everything on my usb stick is 777
    - take ownership of an ntfs disk
  answer: >-
    These filesystems get their owner and permissions from mount options, such as
    `uid=1000,gid=1000,umask=022`, so `chmod` and `chown` do nothing. Mount with those, or use ext4 when you
    need real permissions.

- id: fat-write-access
  questions:
    - How do I get write access to a FAT32 partition?
    - vfat drive is only writable by root
    - fstab entry for fat32
    - let all users write to my fat disk
    - accented file names are garbled on vfat
  answer: >-
    Mount it with `sudo mount -o uid=1000,gid=1000,utf8 /dev/sdX1 /mnt`, or put those options in
    `/etc/fstab` with type `vfat`. Add `umask=000` to let everyone write.

- id: ntfs-signature
  questions:
    - What does "NTFS signature is missing" mean?
    - device doesn't seem to have a valid ntfs
    - you must specify the filesystem type
    - mounting /dev/sdb fails
    - new partition says no filesystem found
  answer: >-
    You probably named the whole disk or the wrong partition: check `lsblk -f` and use a name like
    `/dev/sdb1`. If no type is shown, it is unformatted or damaged; don't format it if it held files.

- id: ntfs3-mount-error
  questions:
    - Why does my NTFS drive no longer mount on 24.04?
    - ntfs3 volume is dirty and force flag is not set
    - external windows disk stopped mounting after an update
    - ntfs won't mount after being unplugged
  answer: >-
    The newer `ntfs3` driver refuses volumes marked dirty. Run `chkdsk /f` on it in Windows; meanwhile `sudo
    mount -t ntfs-3g /dev/sdX1 /mnt` usually works.

- id: exfat-support
  questions:
    - Does Ubuntu support exFAT?
    - unknown filesystem type exfat
    - can't open my 64gb sdxc card
    - exfat or ntfs for a portable disk
  answer: >-
    Ubuntu 22.04 and 24.04 read and write exFAT natively; install `exfatprogs` to format or check it. Old
    releases needed `exfat-fuse`. exFAT suits drives shared with both Windows and macOS.

- id: mount-exfat
  questions:
    - How do I mount an exFAT drive?
    - lsblk shows sdb1 exfat
    - mount an exfat stick with write access
    - fstab line for exfat
  answer: >-
    Run `sudo mkdir -p /mnt/data`, then `sudo mount -o uid=$(id -u),gid=$(id -g) /dev/sdX1 /mnt/data`, with
    the name from `lsblk -f` in place of `sdX1`. In `/etc/fstab`, use the type `exfat` and the options
    `uid=1000,gid=1000,nofail`.

- id: mac-drives
  questions:
    - How do I read a Mac drive in Ubuntu?
    - mount hfs+ with write access
    - open an apfs disk
    - macintosh formatted disk is read only
  answer: >-
    HFS+ mounts with `sudo mount -t hfsplus /dev/sdX2 /mnt`, but stays read-only until journaling is turned
    off in macOS. APFS can be read with `fsapfsmount` from `libfsapfs-utils`.

- id: mount-not-in-fstab
  questions:
    - What does "can't find in /etc/fstab" mean?
    - mount says not found in fstab or mtab
    - what's the syntax of the mount command
    - "mount: only root can do that"
  answer: >-
    Use `sudo` and give both the device and an existing folder, with a space between: `sudo mount /dev/sdb1
    /mnt`. With only one of them, `mount` looks the other up in `/etc/fstab`.

- id: mount-no-device
  questions:
    - What does "special device does not exist" mean?
    - mount can't find my uuid
    - /dev/sdb1 does not exist when mounting
    - partition is missing from /dev/disk/by-uuid
  answer: >-
    The name or UUID is wrong or has changed, as happens after reformatting. Get the current one from `sudo
    blkid` and correct the command or `/etc/fstab`.

- id: mount-example-name
  questions:
    - "mount: /mnt/data: special device /dev/sdX1 does not exist."
    - what do I put instead of /dev/sdX
    - "/dev/sdX1: No such file or directory"
    - what does the X in sdX mean
    - The file /dev/sdX1 does not exist and no size was specified
  answer: >-
    `/dev/sdX1` is only an example name. Run `lsblk -o NAME,SIZE,FSTYPE,MODEL`, find your drive by its size
    and model, and use its real name, such as `/dev/sdb1`. Check it twice before formatting or writing,
    since the wrong disk would be erased.

- id: mount-already-busy
  questions:
    - Why does mount say already mounted or busy?
    - device is busy but it isn't mounted
    - ntfs volume is already exclusively opened
    - filesystem opened exclusively by another program
  answer: >-
    Run `findmnt /dev/sdX1` and `lsblk` to see whether it is mounted elsewhere or claimed by RAID, LVM or
    encryption. `sudo fuser -v /dev/sdX1` shows any program holding it.

- id: mount-as-user
  questions:
    - How do I mount a drive without root?
    - mount from the cli the way nautilus does
    - stop asking for a password to open my partition
    - normal users can't mount usb sticks
    - not authorized to perform operation when mounting
  answer: >-
    Run `udisksctl mount -b /dev/sdX1`, which mounts it under `/media` as the desktop does. If it asks for a
    password, give the drive an `/etc/fstab` line with the `user` option.

- id: automount-broken
  questions:
    - Why don't USB drives mount automatically?
    - stick is detected but nothing pops up
    - automount stopped working
    - flash drives don't automount in lubuntu or xfce
  answer: >-
    Check that `udisks2` and `gvfs` are installed and that automounting is on; in GNOME, run `gsettings set
    org.gnome.desktop.media-handling automount true`. Does `udisksctl mount -b /dev/sdX1` work, or give an
    error?

- id: automount-server
  questions:
    - Does Ubuntu Server mount USB drives automatically?
    - automount external disks without a desktop
    - mount a drive on demand when accessed
    - usbmount or autofs on a headless box
  answer: >-
    Ubuntu Server doesn't mount drives by itself. Add the drive to `/etc/fstab` by UUID with the options
    `nofail,x-systemd.automount` and reboot; it is then mounted whenever its folder is used.

- id: run-on-plug
  questions:
    - How do I run a script when a drive is plugged in?
    - start a backup when my usb disk is connected
    - udev rule for a particular stick
    - test in a script whether the drive is mounted
  answer: >-
    Write a systemd service with `WantedBy=` set to the drive's mount unit, shown by `systemctl list-units
    -t mount`, and enable it. In the script, `mountpoint -q /path` checks that it is really mounted.

- id: hide-partition
  questions:
    - How do I hide a partition from the desktop and sidebar?
    - remove the windows drive icon without unmounting
    - what is x-gvfs-show
    - make a mounted disk appear in the file manager
  answer: >-
    In Disks, open Edit Mount Options and change Show in user interface. In `/etc/fstab`, that is the option
    `x-gvfs-show`, or `x-gvfs-hide` to hide it.

- id: mount-point-change
  questions:
    - How do I change where a drive is mounted?
    - disk mounts under a long uuid name
    - why /media/username instead of /media
    - mount folder gets a 1 added to its name
  answer: >-
    In Disks, choose Edit Mount Options, turn off User Session Defaults and set the Mount Point. Otherwise
    the desktop uses `/media/$USER/` plus the label, adding a number if that folder already exists.

- id: mount-readonly
  questions:
    - How do I mount a partition read-only?
    - protect a disk from writes while I look at it
    - change mount options without unmounting
  answer: >-
    Run `sudo mount -o ro /dev/sdX1 /mnt`. For one that is already mounted, use `sudo mount -o remount,ro
    /mnt`, or `remount,rw` to make it writable.

- id: mount-readwrite
  questions:
    - How do I make a read-only mount writable again?
    - remount a drive read-write
    - mount read write
    - mount a partition as rw
    - undo remount,ro
  answer: >-
    If it went read-only by itself, read `sudo dmesg | tail` first, since writing to a damaged filesystem can
    lose data. Otherwise run `sudo mount -o remount,rw /mnt/data` with your mount point, and change any `ro` to
    `rw` in its `/etc/fstab` line.

- id: usb-readonly
  questions:
    - Why is my USB drive suddenly read-only?
    - can't copy files onto my external disk
    - even root can't write to the flash drive
    - no write permission on a plugged in usb hdd
  answer: >-
    Run `sudo dmesg | tail` and `lsblk -f`. FAT and NTFS go read-only after errors or unsafe removal and
    need a filesystem check, while ext4 usually just needs `sudo chown $USER:` on the mount point. Which is
    it?

- id: safely-remove
  questions:
    - Do I need to eject a USB stick before unplugging it?
    - safely remove hardware in ubuntu
    - difference between unmount and eject
    - stop my external disk so I can disconnect it
  answer: >-
    Eject a drive before unplugging it, or you can lose data that is still being written. Click the eject
    icon beside it in Files and wait for the notice; in a terminal, unmount it and run `udisksctl power-off
    -b /dev/sdX`.

- id: mount-disk-image
  questions:
    - How do I mount a disk image that has partitions?
    - open a dd image of a whole drive
    - mount an .img file
    - get at one partition inside a raw image
  answer: >-
    Run `sudo losetup -Pfr --show disk.img`, which prints a device such as `/dev/loop9`, then `sudo mount -o
    ro /dev/loop9p1 /mnt`. Afterwards unmount it and run `sudo losetup -d /dev/loop9`.

- id: mount-bin-cue
  questions:
    - How do I mount bin/cue, NRG or MDF images?
    - convert bin and cue to iso
    - open a nero image
    - mount an alcohol 120 mdf file
  answer: >-
    Convert it to an ISO first, with `bchunk image.bin image.cue out`, `nrg2iso` or `mdf2iso`, each from the
    package of that name. Then mount the result with `sudo mount -o loop out01.iso /mnt`.

- id: virtual-drive
  questions:
    - Is there something like Daemon Tools for Ubuntu?
    - virtual cd drive program
    - poweriso equivalent
    - mount an iso with a gui or without root
  answer: >-
    No extra program is needed: right-click the ISO in Files and open it with Disk Image Mounter. In a
    terminal, `udisksctl loop-setup -r -f image.iso` attaches it without root.

- id: iso-readonly
  questions:
    - Why can't I write to a mounted ISO?
    - change files inside an iso image
    - block device is write-protected, mounting read-only
    - edit permissions on a mounted cd image
  answer: >-
    ISO images and discs are always read-only, so that message is normal. Copy the files out to change them,
    and build a new image with `xorriso` or `genisoimage`.

- id: mount-vm-disk
  questions:
    - How do I mount a VHD or VDI file?
    - open a vmdk on the host
    - get files out of a qcow2 disk
    - attach a virtual machine's disk like a normal drive
  answer: >-
    With the virtual machine off, install `libguestfs-tools` and run `sudo guestmount -a disk.vhd -m
    /dev/sda1 --ro /mnt`. Finish with `sudo guestunmount /mnt`.

- id: mount-cd
  questions:
    - How do I mount a CD or DVD?
    - what is the device name of my cdrom
    - /dev/cdrom doesn't exist
    - where do I find the disc's files
  answer: >-
    The drive is normally `/dev/sr0`, and the desktop mounts discs under `/media/$USER`. By hand, run `sudo
    mount /dev/sr0 /mnt`. Audio CDs and blank discs can't be mounted.

- id: cd-not-detected
  questions:
    - Why doesn't Ubuntu read my CDs?
    - dvd drive isn't detected
    - no medium found with a disc inserted
    - optical drive stops reading after a while
  answer: >-
    Check that `lsblk` lists `sr0`, then insert a different disc and read `sudo dmesg | tail`. No `sr0`
    points to the cable or firmware settings; read errors on every disc suggest a worn drive.

- id: mount-floppy
  questions:
    - How do I mount a floppy disk?
    - read old diskettes in ubuntu
    - /dev/fd0 is missing
    - use a usb floppy drive
  answer: >-
    Run `sudo modprobe floppy`, then `sudo mount -t vfat /dev/fd0 /mnt`, and unmount before ejecting. A USB
    floppy drive appears in `lsblk` as an ordinary disk, such as `/dev/sdb`.

- id: mount-from-live
  questions:
    - How do I mount my hard drive from the live CD?
    - access installed partitions in a live session
    - see my internal disk while booted from usb
    - mount sda1 in try ubuntu mode
  answer: >-
    Click the disk in Files, under Other Locations if needed. In a terminal, find it with `lsblk -f` and run
    `sudo mount /dev/sda1 /mnt` with your partition; the live session needs no password.

- id: live-copy-denied
  questions:
    - Why can't I copy my files from the live USB session?
    - not the owner of my old home folder
    - permission denied backing up from the livecd
    - files on my previous install's disk are locked
  answer: >-
    The live user isn't their owner, so copy as root, as in `sudo cp -r /mnt/home/alice
    /media/ubuntu/backup/`. Don't change permissions across the old system.

- id: luks-no-filesystem
  questions:
    - Why won't my unlocked encrypted drive mount?
    - unlocked device does not have a recognizable file system
    - luks opens but there is nothing to mount
    - unknown filesystem type LVM2_member after decrypting
  answer: >-
    Run `lsblk -f` after unlocking. If it shows LVM2_member, run `sudo vgchange -ay` and mount the volume
    inside. If it shows no type, it was never formatted or is damaged.

- id: tmpfs
  questions:
    - How do I make a RAM disk?
    - put /tmp in memory
    - mount a tmpfs
    - /tmp is only 1mb and mounted as overflow
  answer: >-
    Run `sudo mount -t tmpfs -o size=1G tmpfs /mnt`; its contents are lost at unmount or reboot. A 1 MB
    overflow `/tmp` on old releases means that the disk was full, so free space and reboot.

- id: defrag-windows-fs
  questions:
    - Can I defragment NTFS or FAT from Ubuntu?
    - linux defragger for a windows partition
    - defrag a fat32 drive
    - why does my vfat disk get fragmented
  answer: >-
    Use Windows' own defragmenter, since Ubuntu has no dependable one for NTFS or FAT. Files fragment as
    they grow or fill gaps left by deleted ones; copying everything off and back also cures it.

- id: hdparm-persist
  questions:
    - How do I make hdparm settings permanent?
    - hdparm values are gone after reboot
    - spin down an idle hard disk automatically
    - set drive apm level at boot
  answer: >-
    Put the settings in `/etc/hdparm.conf`, in a block for the drive, since drives forget them at power-off.
    The Disks app can also save standby and power settings under Drive Settings.

- id: hdparm-ioctl
  questions:
    - Why does hdparm say "Inappropriate ioctl for device"?
    - HDIO_DRIVE_CMD failed
    - hdparm bad or missing sense data
    - hdparm doesn't work on my usb or nvme drive
  answer: >-
    The drive or its adapter doesn't accept that ATA command, which is normal for USB, NVMe, RAID and
    virtual disks. It is harmless, and `hdparm -t` timings are still valid.

- id: fsck-duration
  questions:
    - How long should a filesystem check take?
    - can I interrupt e2fsck
    - fsck has been running for an hour
    - see the progress of a running fsck
  answer: >-
    Expect minutes on ext4 and hours on large, damaged or ext3 disks; interrupting a repair can lose data,
    so let it finish. `sudo pkill -USR1 -x e2fsck` makes a hand-started check show progress.

- id: disk-hotplug
  questions:
    - How do I add or remove a disk without rebooting?
    - rescan the scsi bus for a new virtual disk
    - is sata hot swappable
    - hot swap an esata or bay drive
  answer: >-
    Rescan with `echo '- - -' | sudo tee /sys/class/scsi_host/host*/scan`. SATA hot-plugging needs AHCI
    mode. Before pulling a drive, unmount it and detach it with `echo 1 | sudo tee
    /sys/block/sdX/device/delete`.

- id: bitlocker-mount
  questions:
    - How do I open a BitLocker drive in Ubuntu?
    - read an encrypted windows partition from linux
    - unlock bitlocker to go usb
    - do I need dislocker
  answer: >-
    Click it in Files and enter its password or recovery key. In a terminal, run `sudo cryptsetup open
    --type bitlk /dev/sdX1 win` and mount `/dev/mapper/win`. `dislocker` is an alternative.

- id: mount-foreign-fs
  questions:
    - Can Ubuntu mount a BSD or other unusual filesystem?
    - read a freebsd ufs or ffs disk
    - list the filesystems that linux supports
    - open an xbox fatx drive
  answer: >-
    `ls /lib/modules/$(uname -r)/kernel/fs` lists the drivers available. For BSD's UFS, use `sudo mount -t
    ufs -o ro,ufstype=ufs2 /dev/sdX1 /mnt`. Xbox FATX isn't included and needs a third-party tool.

- id: fstab-reload
  questions:
    - How do I apply fstab changes without rebooting?
    - remount everything in fstab
    - reload the fstab file
    - your fstab has been modified but systemd still uses the old version
  answer: >-
    Run `sudo systemctl daemon-reload` and then `sudo mount -a`. For something already mounted, use `sudo
    mount -o remount /path`. `sudo findmnt --verify` checks the file for mistakes.

- id: mount-options
  questions:
    - What do mount options such as noatime and sync mean?
    - should I add noatime to fstab
    - sync or async for usb drives
    - what does defaults include in fstab
  answer: >-
    `noatime` skips recording reads, though the default `relatime` already avoids most of that, and `sync`
    writes at once but slowly. `defaults` includes `rw` and `async`. Desktop automounts are set in
    `/etc/udisks2/mount_options.conf`.

- id: mount-require-password
  questions:
    - How do I require a password to mount a partition?
    - stop users from mounting the windows drive
    - only root should mount this disk
    - internal partition mounts without authentication
  answer: >-
    Give it an `/etc/fstab` line with the options `noauto,x-udisks-auth` and without `user` or `users`.
    Standard users then need an administrator's password, though administrators aren't asked. Only
    encryption protects it from someone with a live USB.

- id: automount-how
  questions:
    - How does automounting work?
    - what mounts a usb stick when I plug it in
    - what is udisks
    - which daemon mounts inserted discs
  answer: >-
    The kernel detects the drive, udev identifies it, and the desktop asks `udisks2` to mount it under
    `/media/USER`. Watch it happen with `udevadm monitor` or `udisksctl monitor`.

- id: mount-hidden-files
  questions:
    - Why did files go to my system disk instead of the mounted drive?
    - files stay in /media after unplugging the drive
    - data hidden underneath a mount point
    - drive now mounts with a 1 after its name
  answer: >-
    The files were saved while the drive wasn't mounted, so they landed in the bare folder. Unmount the
    drive, move them out of that folder, and check with `findmnt /path` before writing next time.

- id: loop-image-create
  questions:
    - How do I create a filesystem inside a file?
    - make a virtual floppy image and mount it
    - create a loopback disk
    - blank disk image for testing
  answer: >-
    `truncate -s 100M new.img` and `mkfs.ext4 new.img` make one, overwriting any file of that name. Mount it
    with `sudo mount -o loop new.img /mnt`. For a floppy, use `mkfs.vfat -C floppy.img 1440`.

- id: overlay-fs
  questions:
    - How do I put a writable layer over a read-only filesystem?
    - unionfs or aufs replacement
    - run ubuntu with a read-only root
    - throw away all disk changes at each reboot
  answer: >-
    Use OverlayFS: `sudo mount -t overlay overlay -o lowerdir=A,upperdir=B,workdir=C /mnt`. For the whole
    system, the `overlayroot` package keeps changes in RAM and discards them at reboot.

- id: ext4-journal
  questions:
    - Can I turn off or tune ext4 journaling?
    - disable the filesystem journal
    - jbd2 writes every five seconds
    - change the ext3 commit interval
  answer: >-
    Weakening the journal risks losing data in a crash. The mount option `commit=60` makes writes less
    frequent. `sudo tune2fs -O ^has_journal /dev/sdX1` removes the journal from an unmounted filesystem, for
    little gain.

- id: benchmark-safe
  questions:
    - Can a disk benchmark destroy my data?
    - is bonnie++ safe on a drive with files
    - will fio wipe my disk
    - is the write test in disks dangerous
  answer: >-
    A write test overwrites data if you aim it at a raw device such as `/dev/sda` or at an existing file.
    `bonnie++`, or `fio` pointed at a new file, uses its own files, and `hdparm -t` only reads.

- id: ddrescue-resume
  questions:
    - Can I stop ddrescue and carry on later?
    - ddrescue crawls on the last few gigabytes
    - is a partly rescued image usable
    - resume a rescue with the mapfile
  answer: >-
    Stop `ddrescue` with Ctrl+C, and rerun the same command with the same map file to resume. The slow
    remainder is the damaged area. You can already mount the image read-only; try repairs only on a copy.

- id: phantom-floppy
  questions:
    - Why does Ubuntu show a floppy drive that I don't have?
    - remove the floppy icon
    - I/O error dev fd0 in the log
    - /media/floppy0 with no floppy
  answer: >-
    The BIOS claims that there is one, so disable the floppy there. Otherwise put `blacklist floppy` in
    `/etc/modprobe.d/floppy.conf`, run `sudo update-initramfs -u`, and remove any `fd0` line from
    `/etc/fstab`.

- id: disc-filesystem
  questions:
    - Will a data disc burned in Ubuntu work on Windows or a Mac?
    - which filesystem do cds and dvds use
    - iso9660, joliet or udf
    - is my burnt dvd readable on other systems
  answer: >-
    Data discs use ISO 9660, with Joliet names for Windows and Rock Ridge for Linux, or UDF for very large
    files, and all common systems read them. Leave Windows compatibility on when burning.

- id: flash-wear
  questions:
    - What wears out an SSD or USB stick?
    - does leaving a flash drive plugged in shorten its life
    - check ssd wear level
    - how long will my nvme last
  answer: >-
    Writing wears flash; reading or staying plugged in hardly does. Normal desktop use rarely exhausts an
    SSD, and `sudo smartctl -a DEVICE` shows its wear. Sticks and cards fail sooner, so keep another copy.
