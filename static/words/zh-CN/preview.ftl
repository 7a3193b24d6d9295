## 预览面板的工具栏

preview-meshes = 网格体
preview-mesh =
    { $mesh ->
       *[sphere] 球体
        [cube] 立方体
        [plane] 平面
        [quad] 全屏四边形
    }
preview-play = 播放
preview-pause = 暂停
preview-time = 时间（秒）
preview-reset-camera = 重置摄像机
preview-output = 输出
preview-pass = Pass
preview-target = 渲染目标
preview-node = 节点：{ $title }
preview-whole-material = 显示整个材质

## 画面，以及没有画面的原因

preview-canvas =
    { $mesh ->
       *[sphere] 球体上的着色器效果。拖动或按方向键旋转，按 + 和 - 缩放。
        [cube] 立方体上的着色器效果。拖动或按方向键旋转，按 + 和 - 缩放。
        [plane] 平面上的着色器效果。拖动或按方向键旋转，按 + 和 - 缩放。
        [quad] 全屏四边形上的着色器效果
    }
preview-awaits-fixes = 修复错误后即可看到画面。
preview-not-drawable = 无法在这里绘制，原因见下方。
preview-nothing = 没有可绘制的内容：此文件中没有材质、函数或 pass。
preview-unsupported = 预览需要在 Worker 中使用 WebGL2，但此浏览器不支持。其他面板不受影响。
preview-large = 此着色器有 { $size } KiB 代码，绘制时浏览器可能会卡住一段时间。
preview-draw-anyway = 仍然绘制
preview-refused = 显卡驱动拒绝了此着色器。
preview-lost = 图形上下文已丢失。浏览器恢复上下文后，画面会重新出现。
preview-stopped = 预览加载失败或已崩溃。你的内容没有丢失。
preview-restart = 重启预览
preview-lowered = 着色器较慢，已降低分辨率。
preview-paused = 此着色器在降低分辨率后仍然太慢，预览已暂停。
preview-resume = 继续

## 画面下方

preview-outdated = 源码有错误：这是出错前的最后一个画面。
preview-loop-cut = 有循环被提前终止，画面可能不正确。
preview-domain =
    { $domain ->
        [Surface] 表面
        [DeferredDecal] 延迟贴花
        [LightFunction] 光照函数
        [Volume] 体积
        [PostProcess] 后期处理
        [UI] 用户界面
       *[other] { $domain }
    }
preview-blend =
    { $blend ->
        [Opaque] 不透明
        [Masked] 已遮罩
        [Translucent] 半透明
        [Additive] 叠加
        [Modulate] 调制
       *[other] { $blend }
    }
preview-lit = 光照为近似效果
preview-unlit = 无光照
preview-effect = 效果文件
preview-fed-by-camera = 取自摄像机（全屏四边形除外）：{ $names }
preview-fed-by-clock = 取自时钟：{ $names }
preview-limits = 此预览的局限
preview-limits-count = 此预览有 { $count } 处局限
preview-limits-more = 另有 { $count } 处

## 控件

preview-parameters = 参数
preview-write = 写入源码
preview-writing = 正在写入…
preview-write-hint = 将这些值写为源码中的默认值
preview-reset = 重置 { $name }
preview-value = { $name } 的值
preview-unread = 当前画面没有用到它。
preview-static = 静态
preview-static-hint = 切换后会重新编译着色器

## 纹理

preview-stand-in = 替代纹理
preview-texture-stand-in = 替代纹理：可拖入或选择图片
preview-texture-unread = 当前画面未用到
preview-texture-image = { $name } 的图片
preview-texture-file = { $name } 使用的项目文件
preview-image-unreadable = { $name } 不是此浏览器能读取的图片。
preview-image-format = 未使用 { $name }：预览无法读取 { $format } 文件，请另存为 PNG 或 TGA。
preview-image-too-large = 未使用 { $name }：一个项目最多容纳 { $limit } MiB 的图片。
preview-image-too-wide = 未使用 { $name }：TGA 的边长最多为 { $limit } 像素。请缩小图片，或另存为 PNG。
preview-image-reader-missing = TGA 解码器加载失败，未能读取 { $name }。请检查网络连接后刷新页面。
preview-image-no-texture = 未使用 { $name }：当前画面没有可以放置它的纹理。
