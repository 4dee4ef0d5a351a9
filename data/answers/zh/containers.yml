- id: docker-install
  questions:
    - 怎么安装Docker
    - 装docker
    - "docker: command not found"
    - 想在服务器上跑容器
    - docker.io和docker-ce装哪个
  answer: >-
    运行 `sudo apt install docker.io`，再用 `sudo docker run hello-world` 测试。Docker 官方软件源里的版本较新，但两者不要混装。

- id: docker-group
  questions:
    - docker怎么免sudo
    - docker权限不够
    - permission denied while trying to connect to the Docker daemon socket
    - 把用户加入docker组
    - 普通用户用不了docker
  answer: >-
    运行 `sudo usermod -aG docker $USER`，然后注销并重新登录。该组成员实际上拥有 root 权限。

- id: docker-daemon
  questions:
    - docker启动失败
    - Cannot connect to the Docker daemon
    - docker服务没起来
    - 改了daemon.json后docker挂了
    - Is the docker daemon running
  answer: >-
    运行 `sudo systemctl enable --now docker`。失败就看 `sudo journalctl -u docker -e`；常见原因是 `/etc/docker/daemon.json` 写错了。

- id: docker-list
  questions:
    - 怎么查看运行中的容器
    - 列出docker镜像
    - docker ps用法
    - 停掉的容器在哪看
    - 机器上有哪些容器
  answer: >-
    `docker ps` 列出运行中的容器，`docker ps -a` 包括已停止的，`docker images` 列出镜像。

- id: docker-exec
  questions:
    - 怎么进入docker容器
    - docker exec用法
    - 在容器里执行命令
    - 想进容器里面看看
    - 容器里没有bash怎么进
  answer: >-
    运行 `docker exec -it web bash`，换成你的容器名；没有 bash 就用 `sh`。输入 `exit` 退出。

- id: docker-pull-timeout
  questions:
    - docker pull超时
    - docker拉不下来镜像
    - Docker怎么配置镜像加速
    - 连不上registry-1.docker.io
    - docker下载镜像特别慢
  answer: >-
    Docker 连不上镜像仓库，请检查 DNS、VPN 和代理。如果 Docker Hub 无法访问，在 `/etc/docker/daemon.json` 里加一个你信任的镜像站，如 `{"registry-mirrors": ["https://MIRROR"]}`。然后运行 `sudo systemctl restart docker`，这会停止正在运行的容器。

- id: docker-proxy
  questions:
    - Docker怎么设置代理
    - docker pull不走代理
    - 给docker守护进程配代理
    - 设了http_proxy对docker没用
    - 公司内网docker要走代理
  answer: >-
    运行 `sudo systemctl edit docker`，在顶部两段注释之间的空白处加上 `[Service]` 和 `Environment="HTTPS_PROXY=http://HOST:PORT"` 两行（换成你的代理）。然后运行 `sudo systemctl restart docker`，这会停止正在运行的容器。容器内部要另设代理变量。

- id: docker-uninstall
  questions:
    - 怎么卸载Docker
    - 把docker删掉
    - 不想用docker了
    - 移除docker-ce
    - 卸载docker.io
  answer: >-
    snap 版用 `sudo snap remove docker`，它会同时删除镜像和数据卷。其他情况运行 `sudo apt remove docker.io`，Docker 官方的包则用 `sudo apt remove docker-ce docker-ce-cli containerd.io`；数据会留在 `/var/lib/docker`。

- id: docker-stop-start
  questions:
    - 怎么停止docker容器
    - 重启容器
    - 启动已停止的容器
    - 停掉所有容器
    - docker stop用法
  answer: >-
    用 `--rm` 启动的容器一停止就会连同数据被删除，其他容器的数据会保留。运行 `docker stop NAME`、`docker start NAME` 或 `docker restart NAME`，容器名用 `docker ps -a` 查看。`docker stop $(docker ps -q)` 停止全部容器。

- id: docker-stop
  questions:
    - 怎么删除docker容器
    - docker rm用法
    - 把不用的容器删掉
    - 停止并删除容器
    - 移除一个容器
  answer: >-
    先 `docker stop web` 停止，再用 `docker rm web` 删除容器，不在数据卷里的数据会一并丢失。`web` 只是示例，容器名用 `docker ps -a` 查看。

- id: docker-image-remove
  questions:
    - 怎么删除docker镜像
    - docker rmi用法
    - 镜像被容器占用删不掉
    - 移除一个docker镜像
    - 不要的image怎么删
  answer: >-
    `docker rmi IMAGE` 会删除该镜像，而删除占用它的容器会丢失容器里的数据。镜像名用 `docker images` 查看。如果还有容器在用它，先用 `docker ps -a --filter ancestor=IMAGE` 找出来，确认不再需要后删掉容器，再删镜像。

- id: docker-logs
  questions:
    - 怎么查看容器日志
    - docker logs用法
    - 容器一启动就退出
    - 实时看docker输出
    - 容器为什么停了
  answer: >-
    运行 `docker logs --tail 100 -f NAME`，容器名用 `docker ps -a` 查看。主进程结束时容器就会停止，`docker ps -a` 会显示退出码。

- id: docker-compose
  questions:
    - 怎么安装Docker Compose
    - docker-compose：未找到命令
    - docker-compose.yml怎么运行
    - "docker: 'compose' is not a docker command"
    - 用compose启动项目
  answer: >-
    运行 `sudo apt install docker-compose-v2`；如果用的是 Docker 官方软件源，则装 `docker-compose-plugin`。之后 `docker compose up -d` 会启动当前目录的项目，`docker compose stop` 会停止它。

- id: docker-run
  questions:
    - 怎么运行一个docker容器
    - docker run用法
    - docker端口映射怎么写
    - 镜像拉下来了怎么跑起来
    - 让容器在后台运行
  answer: >-
    运行 `docker run -d --name web -p 127.0.0.1:8080:80 nginx`，然后打开 `http://localhost:8080`。去掉 `127.0.0.1:` 就会对网络开放。

- id: docker-prune
  questions:
    - 怎么清理Docker占用的空间
    - /var/lib/docker太大
    - overlay2把磁盘占满了
    - 清除docker构建缓存
    - 一键清掉没用的镜像和容器
  answer: >-
    `docker system prune` 会永久删除已停止的容器、悬空镜像、未使用的网络和构建缓存。先用 `docker system df` 查看；加上 `-a` 还会删除所有未使用的镜像。

- id: docker-volume
  questions:
    - docker数据怎么持久化
    - 把宿主机目录挂载进容器
    - 容器一删数据就没了
    - docker数据卷怎么用
    - docker run的-v参数
  answer: >-
    给 `docker run` 加上 `-v mydata:/data` 使用命名卷，或加 `-v "$PWD":/data` 使用宿主机目录。两者在容器删除后都会保留；`docker volume ls` 可列出卷。

- id: docker-cp
  questions:
    - 怎么从容器里拷文件出来
    - 把文件复制到docker容器里
    - docker cp用法
    - 宿主机和容器之间传文件
    - 想把容器里的配置取出来
  answer: >-
    运行 `docker cp web:/etc/nginx/nginx.conf .` 把文件拷出来，或用 `docker cp file.txt web:/tmp/` 拷进去。

- id: docker-build
  questions:
    - 怎么构建docker镜像
    - 有Dockerfile怎么用
    - docker build用法
    - 把自己的项目打成镜像
    - 制作一个镜像
  answer: >-
    在 `Dockerfile` 所在的目录运行 `docker build -t myapp .`，然后用 `docker run myapp` 启动。

- id: docker-restart
  questions:
    - 怎么让容器开机自启
    - 服务器重启后容器没起来
    - 给已有容器设置restart策略
    - docker容器挂了自动重启
    - compose里怎么配自动启动
  answer: >-
    运行 `docker update --restart unless-stopped web`，或在 Compose 文件里设置 `restart: unless-stopped`。

- id: docker-gpu
  questions:
    - Docker里怎么使用GPU
    - "could not select device driver with capabilities: [[gpu]]"
    - 安装nvidia-container-toolkit
    - 容器里看不到显卡
    - --gpus all报错
  answer: >-
    从 NVIDIA 的软件源安装 `nvidia-container-toolkit`，运行 `sudo nvidia-ctk runtime configure --runtime=docker` 并重启 Docker。然后给 `docker run` 加上 `--gpus all`。

- id: docker-network
  questions:
    - 容器怎么访问宿主机
    - 两个容器之间怎么通信
    - 容器里连localhost连不上
    - Linux下host.docker.internal不能用
    - docker里的程序连不到本机的数据库
  answer: >-
    在容器里，`localhost` 指的是容器自己。两个容器在同一个自建网络或 Compose 网络里时，用对方的容器名访问。要访问宿主机，加上 `--add-host=host.docker.internal:host-gateway` 并使用这个名称。

- id: docker-config
  questions:
    - Docker的配置文件在哪
    - 怎么修改docker数据目录
    - 没有daemon.json
    - 把docker迁移到数据盘
    - 镜像默认存在什么位置
  answer: >-
    设置写在 `/etc/docker/daemon.json`（可能需要自己创建），数据在 `/var/lib/docker`。要迁移数据，先停止 Docker，用 `sudo rsync -aHAX` 复制，再在该文件里设置 `data-root`。containerd 镜像存储还会用到 `/var/lib/containerd`。

- id: kvm-install
  questions:
    - 怎么安装KVM
    - 用virt-manager创建虚拟机
    - 装QEMU
    - 搭建kvm虚拟化环境
    - libvirt怎么装
  answer: >-
    运行 `sudo apt install virt-manager qemu-system-x86 libvirt-daemon-system` 和 `sudo usermod -aG libvirt $USER`。重新登录后打开“虚拟系统管理器”，用 ISO 创建虚拟机。

- id: kubernetes
  questions:
    - Ubuntu上怎么装Kubernetes
    - 搭个单机k8s
    - microk8s怎么用
    - 想在本机学习k8s
    - 最简单的k8s部署方法
  answer: >-
    运行 `sudo snap install microk8s --classic`，再运行 `sudo microk8s status --wait-ready`。使用时运行 `sudo microk8s kubectl get nodes` 这样的命令。

- id: vmware-install
  questions:
    - Ubuntu上怎么安装VMware
    - 装Linux版VMware Workstation
    - VMware的bundle文件怎么装
    - VMware的Linux安装包在哪下
    - 想在Ubuntu宿主机上用vmware
  answer: >-
    从 Broadcom 下载 Workstation 的 `.bundle` 文件，安装 `build-essential`，再运行 `sudo sh ./VMware-*.bundle`；如果浏览器加上了 `.txt`，先改回文件名。如果已经装好了，报的是什么错？

- id: vm-no-internet
  questions:
    - 虚拟机上不了网
    - VMware里的Ubuntu没有网络
    - 宿主机有网虚拟机没网
    - 虚拟机网卡选哪种模式才能联网
    - KVM的default网络没启动
  answer: >-
    把虚拟机的网卡设为 NAT（仅主机模式不能上网），并在虚拟机里查看 `ip a`。KVM 请运行 `sudo virsh net-start default` 和 `sudo virsh net-autostart default`。

- id: vm-ssh
  questions:
    - 怎么从宿主机ssh到虚拟机
    - VirtualBox的NAT模式下怎么ssh
    - 给虚拟机的22端口做转发
    - ssh进虚拟机该用哪个IP
    - 虚拟机地址是10.0.2.15主机连不到
  answer: >-
    在虚拟机里安装 `openssh-server`，再连接虚拟机里 `hostname -I` 显示的地址。VirtualBox 的 NAT 模式下宿主机无法直接访问虚拟机，所以要改用桥接网卡，或把宿主机的某个端口转发到 22 端口。

- id: cloud-port
  questions:
    - 云服务器的端口外网访问不了
    - 阿里云的安全组要放行吗
    - ufw开了端口公网还是不通
    - 腾讯云上部署的网站用公网IP打不开
    - 云主机怎么对外开放端口
  answer: >-
    除了 `ufw`，还要在云厂商自己的防火墙或安全组里开放该端口。用 `sudo ss -tlpn` 确认服务不是只监听 127.0.0.1。
