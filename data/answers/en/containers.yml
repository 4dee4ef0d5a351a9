- id: docker-install
  questions:
    - How do I install Docker?
    - set up docker engine on ubuntu
    - "docker: command not found"
    - I want to run containers
  answer: >-
    Run `sudo apt install docker.io`, then test it with `sudo docker run hello-world`. Docker's own
    repository has newer versions, but don't mix the two.

- id: docker-group
  questions:
    - How do I run Docker without sudo?
    - permission denied while trying to connect to the Docker daemon socket
    - docker.sock permission denied
    - add myself to the docker group
    - permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock
  answer: >-
    Run `sudo usermod -aG docker $USER`, then log out and back in. Members of that group effectively have
    root access.

- id: docker-group-risk
  questions:
    - Is it safe to add my user to the docker group?
    - why is the docker group equal to root
    - security risk of running docker without sudo
    - rootless docker
  answer: >-
    Anyone in the `docker` group, and any program that they run, can become root without a password. Many
    accept that on a personal computer. On a shared one, keep using `sudo docker`, or use Podman or Docker's
    rootless mode.

- id: docker-daemon
  questions:
    - Cannot connect to the Docker daemon. Is the docker daemon running?
    - docker service is down
    - start docker at boot
    - dockerd won't start
    - Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
  answer: >-
    Run `sudo systemctl enable --now docker`. If it fails, read `sudo journalctl -u docker -e`; a mistake in
    `/etc/docker/daemon.json` is a common cause.

- id: docker-config
  questions:
    - Where are Docker's settings and data?
    - location of daemon.json
    - where does docker store images and volumes
    - move docker's data to another disk
  answer: >-
    Settings go in `/etc/docker/daemon.json`, which you may need to create, and data is in
    `/var/lib/docker`. To move it, stop Docker, copy it with `sudo rsync -aHAX` and set `data-root` in that
    file. The containerd image store uses `/var/lib/containerd` too.

- id: docker-compose
  questions:
    - How do I install and use Docker Compose?
    - "docker-compose: command not found"
    - "'compose' is not a docker command"
    - start the services in a compose.yaml
    - install compose
    - "docker: unknown command: docker compose"
  answer: >-
    Run `sudo apt install docker-compose-v2`, or `docker-compose-plugin` if you use Docker's own repository.
    Then `docker compose up -d` starts the project in the current folder, and `docker compose stop` stops
    it.

- id: docker-compose-down
  questions:
    - How do I stop a Docker Compose project?
    - docker compose down
    - difference between compose stop and down
    - shut down my compose stack
  answer: >-
    `docker compose stop` keeps the containers, while `docker compose down` deletes them and any data not in
    a volume. Run either in the project's folder. Adding `-v` to `down` erases its volumes too.

- id: docker-compose-apply
  questions:
    - How do I apply changes to my Compose file?
    - rebuild a compose service after editing the code
    - docker compose restart ignores my changes
    - compose still uses the old env values
  answer: >-
    Run `docker compose up -d --build`, which recreates the changed containers, losing data not kept in a
    volume. `docker compose restart` doesn't apply edits to the file.

- id: docker-compose-no-file
  questions:
    - "no configuration file provided: not found"
    - docker compose can't find my yml file
    - use a compose file with another name
    - check my compose.yaml for errors
  answer: >-
    Run Compose in the folder that holds `compose.yaml` or `docker-compose.yml`, or name the file: `docker
    compose -f FILE up -d`. `docker compose config` checks it. The Docker snap can't read most folders
    outside your home.

- id: docker-compose-old
  questions:
    - "docker-compose fails with KeyError: 'ContainerConfig'"
    - Not supported URL scheme http+docker
    - docker-compose or docker compose
    - docker-compose crashes with a python traceback
  answer: >-
    The Python `docker-compose`, with a hyphen, is retired and fails with current Docker. Install
    `docker-compose-v2`, or `docker-compose-plugin` from Docker's own repository, and type `docker compose`
    with a space.

- id: docker-run
  questions:
    - How do I run a Docker container?
    - docker run example
    - publish a container's port
    - start an image in the background
  answer: >-
    Run `docker run -d --name web -p 127.0.0.1:8080:80 nginx`, then open `http://localhost:8080`. Leave out
    `127.0.0.1:` to expose it to the network.

- id: docker-pull-denied
  questions:
    - "Error response from daemon: pull access denied, repository does not exist or may require 'docker login'"
    - "denied: requested access to the resource is denied"
    - docker says manifest unknown
    - docker can't find the image I want to pull
  answer: >-
    Check the image's name and tag, including any `owner/` part. For a private image, run `docker login`,
    adding the registry's name if it isn't Docker Hub. If the image is your own, build it first with `docker
    build -t NAME .`.

- id: docker-pull-timeout
  questions:
    - Why does docker pull time out?
    - "docker: net/http: TLS handshake timeout"
    - "Get \"https://registry-1.docker.io/v2/\": net/http: request canceled while waiting for connection"
    - set a docker registry mirror
    - docker pull is stuck or very slow
  answer: >-
    Docker can't reach the registry; check your DNS, VPN and proxy. If Docker Hub is blocked, add a mirror
    that you trust to `/etc/docker/daemon.json`, as in `{"registry-mirrors": ["https://MIRROR"]}`. Then run
    `sudo systemctl restart docker`, which stops running containers.

- id: docker-proxy
  questions:
    - How do I make Docker use a proxy?
    - docker pull ignores http_proxy
    - docker behind a corporate proxy
    - proxy settings for the docker daemon
  answer: >-
    Run `sudo systemctl edit docker` and add the lines `[Service]` and
    `Environment="HTTPS_PROXY=http://HOST:PORT"`, with your proxy, in the gap between the comments at the top.
    Then run `sudo systemctl restart docker`, which stops running containers. Containers need their own proxy
    variables.

- id: docker-rate-limit
  questions:
    - "toomanyrequests: You have reached your pull rate limit"
    - docker hub 429 Too Many Requests
    - docker hub limits my downloads
    - You have reached your unauthenticated pull rate limit
  answer: >-
    Docker Hub limits anonymous pulls from each address. Run `docker login` with a free account for a higher
    limit, or wait a few hours.

- id: docker-port-allocated
  questions:
    - "Bind for 0.0.0.0:8080 failed: port is already allocated"
    - "docker: driver failed programming external connectivity on endpoint"
    - docker says the port is in use
    - two containers want the same port
  answer: >-
    Something already uses that host port. `docker ps` shows containers' ports, and `sudo ss -tlpn` other
    programs'. Stop that one, or change the host's number in the mapping, as in `-p 127.0.0.1:8081:80`.

- id: docker-platform
  questions:
    - "exec /usr/bin/sh: exec format error"
    - no matching manifest for linux/arm64 in the manifest list entries
    - The requested image's platform does not match the detected host platform
    - run an amd64 docker image on arm
  answer: >-
    The container image was probably built for another processor; compare `uname -m` with `docker image
    inspect -f '{{.Architecture}}' IMAGE`. Use a matching image, or install `qemu-user-static` to emulate it
    slowly. An entrypoint script also needs a `#!` line.

- id: docker-env
  questions:
    - How do I pass environment variables to a container?
    - docker run -e
    - use an env file with docker
    - set a variable in a compose service
  answer: >-
    Add `-e NAME=value` or `--env-file .env` to `docker run`, before the image's name. In Compose, use
    `environment:` or `env_file:` under the service. Changes apply only to a newly created container.

- id: docker-list
  questions:
    - How do I list Docker containers and images?
    - docker ps
    - which containers are running
    - show stopped containers
  answer: >-
    `docker ps` lists running containers, `docker ps -a` includes stopped ones and `docker images` lists
    images.

- id: docker-stop
  questions:
    - How do I stop and remove a Docker container?
    - get rid of an old container
    - delete a docker container
    - docker rm
  answer: >-
    `docker stop web` stops it, and `docker rm web` then deletes it along with any data not kept in a
    volume. `web` is an example; `docker ps -a` lists your containers' names.

- id: docker-stop-start
  questions:
    - How do I stop, start or restart a container?
    - stop a docker container
    - start a stopped container again
    - stop all running containers
    - restart my docker container
  answer: >-
    A stopped container keeps its data, unless it was run with `--rm`, which deletes it on stopping. Run `docker
    stop NAME`, `docker start NAME` or `docker restart NAME`; `docker ps -a` shows the names. `docker stop
    $(docker ps -q)` stops them all.

- id: docker-name-in-use
  questions:
    - Conflict. The container name is already in use by container
    - The container name is already in use
    - docker run fails the second time with the same name
    - rename a docker container
  answer: >-
    A container with that name exists, perhaps stopped. Reuse it with `docker start NAME`, or free the name
    with `docker rename NAME NEWNAME`.

- id: docker-image-remove
  questions:
    - How do I delete a Docker image?
    - docker rmi
    - "conflict: unable to delete, image is being used by stopped container"
    - remove one image from docker
  answer: >-
    `docker rmi IMAGE` deletes it; `docker images` lists the names. If a container still uses it, find that
    with `docker ps -a --filter ancestor=IMAGE` and decide whether you need it first.

- id: docker-exec
  questions:
    - How do I get a shell inside a container?
    - docker exec bash
    - run a command in a running container
    - log in to a docker container
  answer: >-
    Run `docker exec -it web bash` with your container's name in place of `web`, or use `sh` if it has no
    bash. Type `exit` to leave.

- id: docker-logs
  questions:
    - How do I see a container's logs?
    - docker logs follow
    - my container exits immediately
    - container keeps restarting
  answer: >-
    Run `docker logs --tail 100 -f NAME`, with the name from `docker ps -a`. A container stops when its main
    process ends; `docker ps -a` shows the exit code.

- id: docker-stats
  questions:
    - How do I see or limit a container's memory and CPU?
    - docker stats
    - container exited with code 137
    - my container was OOMKilled
  answer: >-
    `docker stats` shows live usage, and `docker run --memory 2g --cpus 2 IMAGE` sets limits. Exit code 137
    means that it was killed, often for lack of memory; `docker inspect -f '{{.State.OOMKilled}}' NAME`
    tells you.

- id: docker-prune
  questions:
    - How do I free the disk space used by Docker?
    - /var/lib/docker is huge
    - docker prune
    - clean up unused images
  answer: >-
    `docker system prune` permanently deletes stopped containers, dangling images, unused networks and the
    build cache. Check `docker system df` first; adding `-a` removes all unused images too.

- id: docker-volume
  questions:
    - How do I keep a container's data?
    - mount a host folder in docker
    - docker volumes
    - my data disappears when I recreate the container
  answer: >-
    Add `-v mydata:/data` to `docker run` for a named volume, or `-v "$PWD":/data` for a host folder. Both
    outlive the container; `docker volume ls` lists volumes.

- id: docker-volume-permission
  questions:
    - Why does a mounted folder give permission denied in Docker?
    - files created by my container are owned by root
    - container can't write to its volume
    - run a container as my own user
  answer: >-
    The container's user ID differs from the folder's owner. Add `--user "$(id -u):$(id -g)"` to `docker
    run`, or give the folder to the ID that `docker exec NAME id` shows. Some images take `PUID` and `PGID`
    variables instead.

- id: docker-cp
  questions:
    - How do I copy files into or out of a container?
    - docker cp
    - get a file from a container to the host
    - put a config file in a running container
  answer: >-
    Run `docker cp web:/etc/nginx/nginx.conf .` to copy out, or `docker cp file.txt web:/tmp/` to copy in.

- id: docker-build
  questions:
    - How do I build a Docker image?
    - use a Dockerfile
    - containerise my app
    - docker build and tag
  answer: >-
    Run `docker build -t myapp .` in the folder that holds the `Dockerfile`, then start it with `docker run
    myapp`.

- id: docker-buildx
  questions:
    - "DEPRECATED: The legacy builder is deprecated and will be removed in a future release"
    - "'buildx' is not a docker command"
    - BuildKit is enabled but the buildx component is missing or broken
    - install docker buildx
  answer: >-
    Run `sudo apt install docker-buildx`, or `docker-buildx-plugin` if you use Docker's own repository.
    Check with `docker buildx version`.

- id: docker-restart
  questions:
    - How do I start a container automatically at boot?
    - docker restart policy
    - containers don't come back after a reboot
    - unless-stopped
  answer: >-
    Run `docker update --restart unless-stopped web`, or set `restart: unless-stopped` in your Compose file.

- id: docker-update
  questions:
    - How do I update a container to the latest image?
    - docker pull and recreate
    - upgrade my compose services
    - container still runs the old version
  answer: >-
    `docker compose pull && docker compose up -d` recreates the containers from the new images, and data not
    kept in a volume is lost. Without Compose, pull the image and create the container again.

- id: docker-ufw
  questions:
    - Why does Docker bypass my firewall?
    - ufw doesn't block container ports
    - published docker port is open to the internet
    - limit a container to localhost
  answer: >-
    Docker's own firewall rules for published ports apply ahead of ufw's. Publish to localhost only, as in
    `-p 127.0.0.1:8080:80`, or filter in the `DOCKER-USER` iptables chain.

- id: podman
  questions:
    - How do I use Podman?
    - rootless alternative to docker
    - containers without a daemon
    - install podman
  answer: >-
    Run `sudo apt install podman`, then `podman run -it docker.io/library/ubuntu bash`. It takes most Docker
    commands and needs no root.

- id: lxd
  questions:
    - How do I create an LXD container?
    - lxc launch
    - lightweight system container
    - set up lxd
  answer: >-
    Run `sudo snap install lxd` and `sudo lxd init --auto`, then `sudo lxc launch ubuntu:24.04 test`. Enter
    it with `sudo lxc exec test -- bash`.

- id: kvm-install
  questions:
    - How do I run a virtual machine on Ubuntu?
    - install kvm and virt-manager
    - run windows in a vm
    - set up qemu with libvirt
  answer: >-
    Run `sudo apt install virt-manager qemu-system-x86 libvirt-daemon-system` and `sudo usermod -aG libvirt
    $USER`. Log in again, open Virtual Machine Manager and create a machine from an ISO.

- id: kvm-check
  questions:
    - How do I check whether virtualization is enabled?
    - KVM acceleration can NOT be used
    - /dev/kvm not found
    - VT-x is disabled in the BIOS
  answer: >-
    Install `cpu-checker` and run `sudo kvm-ok`. If it fails, turn on Intel VT-x or AMD SVM in your firmware
    settings.

- id: virsh
  questions:
    - How do I manage KVM machines from the terminal?
    - virsh list
    - start or shut down a libvirt guest
    - autostart a vm at boot
  answer: >-
    `virsh list --all` shows your machines. Use `virsh start NAME`, `virsh shutdown NAME` and `virsh
    autostart NAME` to control them.

- id: qemu-img
  questions:
    - How do I convert a virtual disk image?
    - vmdk or vdi to qcow2
    - move a virtualbox disk to kvm
    - qemu-img convert
  answer: >-
    Shut the machine down, then run `qemu-img convert -O qcow2 disk.vdi disk.qcow2`, from the `qemu-utils`
    package. Check it with `qemu-img info disk.qcow2`.

- id: multipass
  questions:
    - How do I get a throwaway Ubuntu machine for testing?
    - multipass
    - quick disposable vm from the command line
    - try commands without risking my system
  answer: >-
    Run `sudo snap install multipass`, then `multipass launch --name test` and `multipass shell test`. Stop
    it with `multipass stop test`.

- id: kubernetes
  questions:
    - How do I run Kubernetes on Ubuntu?
    - install microk8s
    - local k8s cluster
    - single node kubernetes for testing
  answer: >-
    Run `sudo snap install microk8s --classic`, then `sudo microk8s status --wait-ready`. Use it with `sudo
    microk8s kubectl get nodes`.

- id: kubectl-install
  questions:
    - How do I install kubectl?
    - "kubectl: command not found"
    - get the kubernetes command line client
    - Unable to locate package kubectl
  answer: >-
    Run `sudo snap install kubectl --classic`, and check with `kubectl version --client`. It is only the
    client, and reads your cluster's details from `~/.kube/config`.

- id: kubectl-refused
  questions:
    - The connection to the server localhost:8080 was refused - did you specify the right host or port?
    - kubectl can't connect to my cluster
    - where is the kubeconfig
    - switch kubectl context
  answer: >-
    kubectl needs your cluster's configuration in `~/.kube/config`, or in the file named by `KUBECONFIG`;
    run it without sudo. `kubectl config get-contexts` lists the clusters, and `kubectl config use-context
    NAME` picks one.

- id: kubectl-pod-trouble
  questions:
    - Why is my Kubernetes pod not starting?
    - CrashLoopBackOff
    - ImagePullBackOff
    - see a pod's logs with kubectl
  answer: >-
    Run `kubectl describe pod NAME` and read the Events at the end. `kubectl logs NAME --previous` shows why
    it last crashed. ImagePullBackOff usually means a wrong image name or missing registry credentials.

- id: vm-trouble
  questions:
    - Can someone help with my virtual machine?
    - my vm won't start
    - error creating a guest in kvm
    - ubuntu guest is misbehaving
  answer: >-
    Which hypervisor, host and guest are you using, and what is the exact error? First check that
    virtualization is enabled in the firmware, and that the host has free memory and disk space.

- id: vm-choose
  questions:
    - Which virtualization software should I use?
    - kvm or virtualbox or vmware
    - run windows and ubuntu on one machine at the same time
    - best hypervisor for a server
  answer: >-
    Use KVM, with `virt-manager`, for servers and the best Linux support; VirtualBox and GNOME Boxes are
    easy on a desktop. For Linux-only guests, LXD containers are lighter.

- id: vm-or-container
  questions:
    - What is the difference between a container and a virtual machine?
    - what is docker for
    - docker vs lxc
    - something lighter than a vm to isolate a program
  answer: >-
    A virtual machine runs its own kernel and any operating system, while a container shares the host's
    kernel and is much lighter. Docker packages single applications, and LXD runs whole Linux systems.

- id: vmware-install
  questions:
    - How do I install VMware on Ubuntu?
    - vmware workstation bundle file
    - need help with vmware player
    - vmware installer downloaded as a txt file
  answer: >-
    Download Workstation's `.bundle` from Broadcom, install `build-essential`, and run `sudo sh
    ./VMware-*.bundle`; rename it first if the browser added `.txt`. If it is already installed, what is the
    error?

- id: vmware-modules
  questions:
    - Why does VMware fail after a kernel update?
    - Could not open /dev/vmmon
    - vmnet and vmmon won't compile
    - vmware wants to rebuild kernel modules
  answer: >-
    Install the kernel headers and run `sudo vmware-modconfig --console --install-all`. A new kernel may
    need a newer VMware, and with Secure Boot the modules must be signed.

- id: vm-guest-tools
  questions:
    - How do I get copy and paste between host and guest?
    - install vmware tools in ubuntu
    - shared clipboard in a vm
    - guest agent for kvm
  answer: >-
    In the Ubuntu guest, install `open-vm-tools-desktop` for VMware, `spice-vdagent` for KVM or
    `virtualbox-guest-x11` for VirtualBox, then reboot it. VirtualBox also needs Shared Clipboard turned on.

- id: vm-no-internet
  questions:
    - Why does my virtual machine have no internet?
    - no network in my virtualbox guest
    - can't apt-get inside the vm
    - libvirt network default is not active
  answer: >-
    Set the machine's adapter to NAT, as host-only has no internet, and check `ip a` in the guest. For KVM,
    run `sudo virsh net-start default` and `sudo virsh net-autostart default`.

- id: vm-ssh
  questions:
    - How do I SSH into my virtual machine?
    - which ip address does my guest have
    - reach a web server in the vm from the host
    - can't connect to 10.0.2.15
  answer: >-
    Install `openssh-server` in the guest and use the address from its `hostname -I`. VirtualBox's NAT hides
    the guest, so switch to a bridged adapter or forward a host port to port 22.

- id: kvm-bridge
  questions:
    - How do I put a KVM guest on my LAN?
    - bridged networking for libvirt
    - create br0 for virtual machines
    - vm should get an address from my router
  answer: >-
    Create a bridge such as `br0` over the wired interface in netplan, moving the host's address to it, then
    choose that bridge for the guest. Wi-Fi can't normally be bridged.

- id: kvm-headless
  questions:
    - Can I use KVM on a server without a desktop?
    - create a vm with virt-install
    - manage remote guests with virt-manager
    - see the console of a headless guest
  answer: >-
    On a server without a desktop, create guests with `virt-install`, or run `virt-manager -c
    qemu+ssh://user@server/system` on another computer to manage them and see their screens.

- id: vm-slow
  questions:
    - Why is my virtual machine so slow?
    - can qemu run without hardware virtualization
    - guest is laggy in virtualbox
    - speed up a kvm guest
  answer: >-
    Turn on VT-x or AMD-V; QEMU works without it, but very slowly. Give the guest two cores and 4 GB of
    memory if the host can spare them, and install its guest tools or virtio drivers.

- id: vm-grow-disk
  questions:
    - How do I enlarge a virtual machine's disk?
    - resize a vdi
    - make a qcow2 image bigger
    - my vm ran out of space
  answer: >-
    Shut it down and back it up, then run `qemu-img resize disk.qcow2 +20G` or `VBoxManage modifymedium
    disk.vdi --resize 51200`, the new total in MB. Then grow the partition inside the guest.

- id: vm-backup
  questions:
    - How do I back up or move a virtual machine?
    - keep my kvm guests when reinstalling the host
    - what is an ova or ovf file
    - copy a vm to another computer
  answer: >-
    For KVM, shut it down, copy its disk from `/var/lib/libvirt/images` and save `virsh dumpxml NAME`;
    `virsh define` restores it. VirtualBox and VMware export and import portable OVA or OVF appliances.

- id: vm-passthrough
  questions:
    - How do I give a virtual machine my graphics card?
    - gpu passthrough with kvm
    - vfio for gaming in a windows guest
    - pci passthrough
  answer: >-
    Enable IOMMU in the firmware, bind the card to `vfio-pci`, and add it as a PCI Host Device in
    `virt-manager`. The host normally needs a second GPU for itself.

- id: libvirt-permission
  questions:
    - Why can't virt-manager connect to libvirt?
    - libvirt-sock permission denied
    - Could not access KVM kernel module
    - virsh list shows no machines without sudo
  answer: >-
    Run `sudo usermod -aG libvirt,kvm $USER`, log in again, and check `systemctl status libvirtd`. Use
    `virsh -c qemu:///system list --all` for the system's machines.

- id: chroot-create
  questions:
    - How do I create a chroot with another Ubuntu release?
    - use debootstrap
    - minimal ubuntu in a folder for building
    - log in as a normal user in my chroot
  answer: >-
    Install `debootstrap`, run `sudo debootstrap jammy /srv/jammy`, and enter it with `sudo chroot
    /srv/jammy`; `su - USER` then switches user. The host sees its files in that folder. `schroot` automates
    the mounts.

- id: docker-trouble
  questions:
    - Can someone help me with Docker?
    - my container keeps restarting
    - docker container exits immediately
    - compose stack isn't working
  answer: >-
    Run `docker ps -a` and `docker logs NAME`; a container stops when its main process ends. What do the
    logs say, and how did you start it?

- id: docker-network
  questions:
    - How do containers reach each other or the host?
    - localhost doesn't work inside docker
    - app container can't connect to the database container
    - access a host service from a container
  answer: >-
    Inside a container, `localhost` is the container itself. On a shared or Compose network, use the other
    container's name. For the host, add `--add-host=host.docker.internal:host-gateway` and use that name.

- id: docker-gpu
  questions:
    - How do I use my NVIDIA GPU in Docker?
    - could not select device driver with capabilities gpu
    - cuda inside a container
    - docker --gpus all fails
  answer: >-
    Install `nvidia-container-toolkit` from NVIDIA's repository, run `sudo nvidia-ctk runtime configure
    --runtime=docker` and restart Docker. Then add `--gpus all` to `docker run`.

- id: cloud-login
  questions:
    - How do I log in to an Ubuntu cloud instance?
    - default user on ec2
    - ssh to aws with a pem file
    - password for the ubuntu cloud image
  answer: >-
    Run `ssh -i key.pem ubuntu@ADDRESS`; cloud images have no password, only the key chosen at launch. Some
    providers use `root` instead, and their firewall must allow port 22.

- id: cloud-reboot
  questions:
    - Is it safe to reboot or stop a cloud instance?
    - will I lose data restarting ec2
    - my instance's public ip changed
    - stop versus terminate on aws
  answer: >-
    Rebooting keeps your data and address, but terminating usually deletes the disk. Stopping erases
    temporary instance storage and changes the public address, unless you have reserved a static one.

- id: cloud-port
  questions:
    - Why can't I reach a port on my cloud server?
    - site on ec2 times out though apache is running
    - open a port in an aws security group
    - ufw allows it but the vps is still blocked
  answer: >-
    Open the port in the provider's own firewall or security group, as well as in `ufw`. Check with `sudo ss
    -tlpn` that the service isn't listening only on 127.0.0.1.

- id: cloud-s3
  questions:
    - How do I access Amazon S3 from the command line?
    - install the aws cli
    - mount an s3 bucket
    - upload files to a bucket from ubuntu
  answer: >-
    Run `sudo snap install aws-cli --classic` and `aws configure`, then use `aws s3 ls` and `aws s3 cp`.
    `rclone` and `s3fs` can mount a bucket as a folder.

- id: cloud-init-about
  questions:
    - What is cloud-init?
    - disable cloud-init on my server
    - cloud-init messages delay the boot
    - my user-data didn't run
  answer: >-
    cloud-init sets up users, keys and networking on first boot; its output is in
    `/var/log/cloud-init-output.log`. On a machine that doesn't need it, run `sudo touch
    /etc/cloud/cloud-init.disabled`.

- id: docker-uninstall
  questions:
    - How do I uninstall Docker?
    - remove docker completely
    - purge docker.io or docker-ce
    - I installed docker and no longer want it
  answer: >-
    For the snap, `sudo snap remove docker` deletes your images and volumes too. Otherwise run `sudo apt remove
    docker.io`, or `sudo apt remove docker-ce docker-ce-cli containerd.io` for Docker's own packages; their data
    stays in `/var/lib/docker`.

- id: docker-compose-uninstall
  questions:
    - How do I uninstall Docker Compose?
    - remove the docker compose plugin
    - get rid of the old docker-compose
    - purge docker-compose-v2
  answer: >-
    Run `sudo apt remove docker-compose-v2`, or `docker-compose-plugin` or `docker-compose`, whichever `dpkg
    -l | grep compose` shows. A copy that you downloaded is usually `/usr/local/bin/docker-compose`.

- id: docker-group-undo
  questions:
    - How do I remove my user from the docker group?
    - make docker require sudo again
    - undo running docker without sudo
    - revoke someone's docker access
  answer: >-
    Run `sudo gpasswd -d $USER docker`, then log out and back in. Docker commands need `sudo` again after
    that.

- id: docker-restart-undo
  questions:
    - How do I stop a container from starting automatically at boot?
    - disable a docker restart policy
    - my container comes back after every reboot
    - undo restart always in docker
  answer: >-
    Run `docker update --restart no web` with your container's name, then `docker stop web`. With Compose,
    also take the `restart:` line out of the file.

- id: podman-uninstall
  questions:
    - How do I uninstall Podman?
    - remove podman
    - get rid of podman and its images
    - purge podman from ubuntu
  answer: >-
    Stop your containers, then run `sudo apt remove podman`. Your images and volumes stay in
    `~/.local/share/containers`, and root's in `/var/lib/containers`.

- id: lxd-delete
  questions:
    - How do I delete an LXD container?
    - remove an lxc instance
    - uninstall lxd
    - get rid of the lxd snap and its containers
  answer: >-
    `sudo lxc stop test && sudo lxc delete test` permanently deletes that container and its files. `sudo
    snap remove lxd` uninstalls LXD itself, and takes every container with it.

- id: lxd-share-folder
  questions:
    - How do I share a host folder with an LXC container?
    - mount a host directory inside lxd
    - symlink from the host doesn't work in my lxc container
    - lxc bind mount a folder
  answer: >-
    Use a mount, as symlinks cannot leave a container: `lxc config device add NAME www disk source=/srv/www
    path=/var/www`. In plain LXC, add an `lxc.mount.entry` line with the options `bind,create=dir`.

- id: kvm-uninstall
  questions:
    - How do I uninstall KVM and virt-manager?
    - remove qemu and libvirt
    - get rid of virbr0 and libvirtd
    - I no longer need virtual machine manager
  answer: >-
    Shut down your guests, then run `sudo apt remove virt-manager qemu-system-x86 libvirt-daemon-system` and
    `sudo apt autoremove`. Their disks stay in `/var/lib/libvirt/images`.

- id: vmware-uninstall
  questions:
    - How do I uninstall VMware?
    - remove vmware workstation
    - get rid of vmware player installed from a bundle
    - apt can't remove vmware
  answer: >-
    Run `vmware-installer -l` to see the product's name, then `sudo vmware-installer -u vmware-workstation`
    or `vmware-player`. Your virtual machines stay in `~/vmware`.

- id: vm-existing-windows
  questions:
    - Can I boot my existing Windows partition in a virtual machine?
    - run the windows from my dual boot inside virtualbox
    - vmware raw disk access to an installed system
    - use a physical partition as a vm disk
  answer: >-
    Raw disk access lets a virtual machine boot an installed Windows, but you can lose data if host and
    guest use a partition at once, and Windows may need reactivating. Copying it to an image with
    Microsoft's Disk2vhd is safer.

- id: vm-detect
  questions:
    - How do I tell whether I am running in a virtual machine?
    - is this server physical or virtual
    - which hypervisor does my vps use
    - detect if ubuntu is inside vmware or a container
  answer: >-
    Run `systemd-detect-virt`. It prints the technology, such as `kvm`, `vmware`, `oracle` or `lxc`, or
    `none` on real hardware.
