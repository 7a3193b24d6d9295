editor-label = 源代码
editor-tooltips = 编辑器提示
editor-tools-not-loaded = 未能加载此功能。请检查网络，按 Esc 后重试。

## CodeMirror's own words

editor-find = 查找
editor-replace-with = 替换为
editor-next = 下一个
editor-previous = 上一个
editor-all = 全选
editor-match-case = 区分大小写
editor-regexp = 正则表达式
editor-by-word = 全字匹配
editor-replace = 替换
editor-replace-all = 全部替换
editor-close = 关闭
editor-current-match = 当前匹配项
editor-on-line = 所在行
editor-replaced-one = 已替换第 { $line } 行的匹配项
editor-replaced-all = 已替换 { $count } 处匹配项
editor-go-to-line = 转到行
editor-go = 转到
editor-completions = 补全列表
editor-diagnostics = 诊断
editor-no-diagnostics = 没有诊断信息
editor-control-character = 控制字符
editor-selection-deleted = 已删除所选内容

## Write to source

write-done = 已将 { $count } 个值写入 { $files }。
write-nothing = 源码中已经是这些值。
write-without-default = 以下参数在源码中没有可修改的默认值，因此未写入：{ $names }。
write-refused = 以下参数写入后无法编译出相同的值，因此未写入：{ $names }。
write-images = 图片随项目保存，不会写入源码。
write-outdated = 源码在此期间发生了变化，因此未写入任何值。请再按一次该按钮。
write-failed = 编译器没有响应，因此未写入任何值。

## A source under the wrong extension

editor-reads-like = { $extension ->
        [dsm] 这看起来是 1.x 材质。
        [dsf] 这看起来是 1.x 材质函数。
        [dsh] 这看起来是包含 1.x 函数的头文件。
        [fx] 这看起来是 HLSL 效果文件。
       *[dss] 这看起来是 2.0 源文件。
    }
