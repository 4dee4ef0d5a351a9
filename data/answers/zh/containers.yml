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
