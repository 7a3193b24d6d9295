## 改写源码的命令

rewrite-failed = 转换器未能加载或运行出错，没有做任何修改。请检查网络后重试。
rewrite-outdated = 源码在此期间已被修改，因此没有改写。请重试。
rewrite-cannot-undo = 这些文件此后又有改动，请先撤销那些改动。

rewrite-format = 格式化
rewrite-not-formatted = 未能格式化，原因在第 { $line } 行：{ $reason }。
rewrite-already-formatted = 此文件已符合格式。

rewrite-close = 关闭
rewrite-cancel = 取消

rewrite-rename = 重命名符号…
rewrite-rename-title = 重命名 { $name }
rewrite-new-name = 新名称
rewrite-rename-button = 重命名
rewrite-places = { $files } 个文件中共 { $count } 处
rewrite-sentence = { $message }。
rewrite-renamed = 已将 { $old } 重命名为 { $name }：{ $places }。
rewrite-no-name = 请把光标放在项目中声明的名称上。
rewrite-references = 查找引用
rewrite-references-title = { $name } 的引用
rewrite-more-references = 仅列出前 { $count } 处。

rewrite-migrate-file = 转换为 2.0…
rewrite-migrate-project = 全部转换为 2.0…
rewrite-migrate-title = 转换为 2.0
rewrite-migrate-proved = 已验证：注释没有丢失，结果可以编译，材质图表和节点代码不变，各资产的路径不变。
rewrite-migrate-which = 文件
rewrite-migrate-old = 1.x：{ $path }
rewrite-migrate-new = 2.0：{ $path }
rewrite-migrate-refused = { $path } 无法转换（{ $code }，{ $file } 第 { $line } 行）：{ $reason }。
rewrite-migrate-button = 转换 { $count } 个文件
rewrite-migrated = 已将 { $count } 个文件转换为 2.0。
rewrite-no-legacy = 这里没有需要转换的 1.x 代码。
