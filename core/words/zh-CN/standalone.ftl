standalone-engine_node = 只有虚幻引擎才能计算这个 `{ $class }` 节点，预览中以控件代替
standalone-custom_material = Custom 节点输出的整个材质不会被拆分，预览中以控件代替其基础颜色

standalone-unknown_node = 只有虚幻引擎才能计算 `{ $name }`，预览中以控件代替
standalone-similar_formula = `{ $class }` 的算法与虚幻引擎思路相同，但数值不同
standalone-shared_samplers = WebGL2 只有 16 个采样器，因此替代图相同的纹理共用一张图片
standalone-taken_for_normal_map = 连到法线的纹理在预览中按法线贴图处理；要确保虚幻引擎中也是如此，请把它的采样器类型设为 `Normal`
standalone-other_noise = 此噪声与虚幻引擎的特性相同，但图案不同
standalone-stand_in_scene = 这里用的是替代场景
standalone-ignored_attribute = `{ $name }` 在预览中不起作用
standalone-one_slab = Substrate 按带涂层的单个 Slab 绘制
standalone-offset_from_texture = 顶点位置由纹理驱动，没有真实图片时，网格体可能撕裂或移出视野
standalone-skin_profile = 次表面轮廓是资产，预览中按皮肤的散射效果绘制
standalone-other_shading_model = 着色模型 `{ $model }` 按 `DefaultLit` 绘制
standalone-other_domain = 材质域 `{ $domain }` 按表面绘制

standalone-about_unknown = 预览无法计算这个值，请在此自行设置。
standalone-about_offset = 预览无法计算这组 UV，因此把此值加到网格体的 UV 上。
standalone-about_tiles = 序列图的列数和行数，即发射器的子图像大小（Sub Image Size）。
standalone-about_frame = 粒子显示序列图中的第几帧，从 0 开始。小数部分会与下一帧混合。
standalone-about_sweep = 让粒子的寿命随时间推进，从诞生到消亡，循环往复。
standalone-about_lifetime = 循环一次所用的秒数。
standalone-sweep_label = 循环播放寿命
standalone-lifetime_label = 生命周期

standalone-input_gets_time = 输入 `{ $name }` 取的是时间
standalone-input_gets_uvs = 输入 `{ $name }` 取的是 UV
standalone-input_gets_normal = 输入 `{ $name }` 取的是法线
standalone-input_gets_camera = 输入 `{ $name }` 取的是摄像机向量
standalone-input_gets_sun = 输入 `{ $name }` 取的是太阳方向
standalone-input_gets_position = 输入 `{ $name }` 取的是世界位置
