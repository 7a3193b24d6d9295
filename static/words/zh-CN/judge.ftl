## 课程答案还差在哪里

judge-fault =
    { $fault ->
        [still] 画面没有动。
        [moving] 画面随时间变化，而目标是静止的。
        [flat] 各处的值都一样。
        [flipped] 上下颠倒了。
        [inverted] 0 和 1 正好反了。
        [tooFast] 脉动太快了。
        [offBeat] 画面在动，但频率不符合要求。
        [notSliding] 画面在变，但纹理没有整体平移。
        [notCells] 同一个格子里的值不一样。
        [notRandom] 格子的值有规律，不是随机的。
       *[different] 数值与目标不一致。
    }
judge-ignoring = 改变 `{ $name }` 没有任何效果。
judge-constant = 现在的值是 `{ $value }`。
judge-checking = 正在检查你的答案…
judge-failed = 无法检查你的答案。检查需要 WebGL2，首次使用还需要联网。
judge-target = 目标
judge-target-picture = 参考答案的画面
judge-finish = 去看看示例
judge-not-loaded = 无法加载这一课的内容。
judge-retry = 重试
