<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" sourcelanguage="en" language="zh_Hans">
  <!-- Model-translated: no native speaker has checked it. -->
  <context>
    <name>MonoCrown</name>
    <message>
      <source>A CSV, xlsx or point file with x, y and species, and if known plot, height and dbh.</source>
      <translation>CSV、xlsx 或点文件，须含 x、y 和 species，如有也可含 plot、height 和 dbh。</translation>
    </message>
    <message>
      <source>A GPU is present but cannot be used, so the CPU is. “Diagnostics” says why.</source>
      <translation>检测到 GPU，但无法使用，因此改用 CPU。原因见“诊断”。</translation>
    </message>
    <message>
      <source>A LAS or LAZ file that shows the stems.</source>
      <translation>能看到树干的 LAS 或 LAZ 文件。</translation>
    </message>
    <message>
      <source>A Python in which the engine's libraries are installed already</source>
      <translation>已安装引擎所需库的 Python</translation>
    </message>
    <message>
      <source>A canopy height model, or a surface model. Without a terrain model, a surface model gives heights only near open ground.</source>
      <translation>冠层高度模型或表面模型。没有地形模型时，表面模型只能给出裸露地面附近的树高。</translation>
    </message>
    <message>
      <source>A cloud can only be scored against a cloud. To compare it with a map, give its crowns.gpkg.</source>
      <translation>点云只能与点云对比评分。若要与地图比较，请提供其 crowns.gpkg。</translation>
    </message>
    <message>
      <source>A code such as EPSG:32617. By default it is that of the crowns, or WGS 84 if the table holds degrees.</source>
      <translation>如 EPSG:32617 的代码。默认与树冠相同；若表中为经纬度，则为 WGS 84。</translation>
    </message>
    <message>
      <source>A colleague's reviewed crowns</source>
      <translation>同事核查过的树冠</translation>
    </message>
    <message>
      <source>A copy of the crowns. A table of the stems is written beside it.</source>
      <translation>树冠的副本。样木表会保存在其旁边。</translation>
    </message>
    <message>
      <source>A crown counts, whole, in the stand that holds its centroid. Cover types are cut at the boundary. Rejected crowns are left out.</source>
      <translation>树冠整个计入其质心所在的小班。覆盖类型沿边界切分。已剔除的树冠不计。</translation>
    </message>
    <message>
      <source>A crown is not always one tree: on the field plots, the map has {count} crowns for every 100 stems that they were compared with.</source>
      <translation>一个树冠不一定就是一株树：在实测样地上，每 100 株参与比较的样木对应图上 {count} 个树冠。</translation>
    </message>
    <message>
      <source>A crown's diameter is that of a circle of the same area.</source>
      <translation>冠幅为与树冠面积相等的圆的直径。</translation>
    </message>
    <message>
      <source>A feature of {path} has {count} vertices, and the limit is {limit}. Simplify it.</source>
      <translation>{path} 的一个要素有 {count} 个顶点，上限为 {limit}。请将其简化。</translation>
    </message>
    <message>
      <source>A field with each tree's state of health, to be learnt too, or alone.</source>
      <translation>记录每棵树健康状况的字段，可一并学习，也可单独学习。</translation>
    </message>
    <message>
      <source>A folder of tiles or plots…</source>
      <translation>含瓦片或样地影像的文件夹…</translation>
    </message>
    <message>
      <source>A folder that a connected computer has prepared</source>
      <translation>由联网电脑准备好的文件夹</translation>
    </message>
    <message>
      <source>A folder, or a name that ends in .zip.</source>
      <translation>文件夹，或以 .zip 结尾的名称。</translation>
    </message>
    <message>
      <source>A gap is ground on which the map shows no canopy, at least 3 m wide and {area} m² large.</source>
      <translation>林窗指地图上没有冠层、宽度至少 3 m 且面积至少 {area} m² 的地面。</translation>
    </message>
    <message>
      <source>A georeferenced colour image of any size, or a folder of its tiles.</source>
      <translation>已地理配准的彩色影像（大小不限），或存放其分幅的文件夹。</translation>
    </message>
    <message>
      <source>A legend holds at most {limit} classes. Check that the field names species, or merge rare ones.</source>
      <translation>图例最多容纳 {limit} 个类别。请确认该字段是树种，或合并稀有树种。</translation>
    </message>
    <message>
      <source>A living tree, for a map that names no species</source>
      <translation>活立木，用于不分树种的地图</translation>
    </message>
    <message>
      <source>A map's crowns, or any polygons.</source>
      <translation>地图的树冠，或任意多边形。</translation>
    </message>
    <message>
      <source>A map's species raster or its crowns. Every edit so far counts.</source>
      <translation>地图的树种栅格或树冠。已做的编辑均计入。</translation>
    </message>
    <message>
      <source>A model file, or a bundled model: starter or florida-example.</source>
      <translation>模型文件，或内置模型：starter 或 florida-example。</translation>
    </message>
    <message>
      <source>A page with the map in view, its legend, a grid, scales and the stand table</source>
      <translation>包含当前地图视图、图例、格网、比例尺和小班统计表的页面</translation>
    </message>
    <message>
      <source>A reviewed crown layer, or any polygons with a species.</source>
      <translation>已核查的树冠图层，或任意带树种的多边形。</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it into the engine: pip install "dask[distributed]".</source>
      <translation>调度器需要 Dask。请将其装入引擎：pip install "dask[distributed]"。</translation>
    </message>
    <message>
      <source>A species that the map lacks</source>
      <translation>地图中没有的树种</translation>
    </message>
    <message>
      <source>A table with species, figure, a, b and c, for a * dbh^b * height^c in cm and m. It gives cubic metres or kg for each stem.</source>
      <translation>含 species、figure、a、b 和 c 的表格，用于 a * dbh^b * height^c（单位为 cm 和 m）。结果为每株的立方米数或 kg 数。</translation>
    </message>
    <message>
      <source>A table with the columns from and to, that merges classes into groups.</source>
      <translation>含 from 和 to 两列的表格，用于将类别归并成组。</translation>
    </message>
    <message>
      <source>A terrain model needs a surface model. Give that under “Measured heights”.</source>
      <translation>地形模型需要配合表面模型。请在“实测高度”中指定。</translation>
    </message>
    <message>
      <source>A tree is the set of its points, rounded to 1 cm.</source>
      <translation>一棵树即其全部点的集合，坐标取整到 1 cm。</translation>
    </message>
    <message>
      <source>A tree whose species you cannot tell</source>
      <translation>无法判断树种的树</translation>
    </message>
    <message>
      <source>A varied sample</source>
      <translation>多样化样本</translation>
    </message>
    <message>
      <source>A worker has another image, model or version of MonoCrown. Give every worker the same version, and the same files at the same paths.</source>
      <translation>某个工作节点的影像、模型或 MonoCrown 版本不同。请让各节点使用相同版本，并在相同路径下放置相同文件。</translation>
    </message>
    <message>
      <source>About {percent} % of the imagery is overexposed, and clipped to white. It is mapped, but expect missed crowns and wrong species. Export the orthophoto darker if you can.</source>
      <translation>约 {percent} % 的影像过曝成纯白。这些部分仍会制图，但可能漏检树冠或错判树种。如有可能，请调暗后重新导出正射影像。</translation>
    </message>
    <message>
      <source>About {width} m wide</source>
      <translation>宽约 {width} m</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>精度</translation>
    </message>
    <message>
      <source>Accuracy (F1)</source>
      <translation>精度（F1）</translation>
    </message>
    <message>
      <source>Accuracy report</source>
      <translation>精度报告</translation>
    </message>
    <message>
      <source>Accuracy sample</source>
      <translation>精度验证样本</translation>
    </message>
    <message>
      <source>Accuracy…</source>
      <translation>精度…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a class</source>
      <translation>添加类别</translation>
    </message>
    <message>
      <source>Add a colour orthophoto to the project.</source>
      <translation>请向工程添加彩色正射影像。</translation>
    </message>
    <message>
      <source>Add the earlier orthophoto, {name}, to the project to see it here.</source>
      <translation>将前期正射影像 {name} 添加到工程，即可在此查看。</translation>
    </message>
    <message>
      <source>Add this computer's speed and memory to the diagnostics. It takes a minute or two</source>
      <translation>将本机的速度和内存加入诊断信息。需要一两分钟</translation>
    </message>
    <message>
      <source>Add tree</source>
      <translation>添加树木</translation>
    </message>
    <message>
      <source>Add “{name}” to the legend</source>
      <translation>将“{name}”加入图例</translation>
    </message>
    <message>
      <source>Add, import, rename, order and merge classes</source>
      <translation>添加、导入、重命名、排序和合并类别</translation>
    </message>
    <message>
      <source>After: {name}</source>
      <translation>后期：{name}</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>一致率</translation>
    </message>
    <message>
      <source>Agreement (%)</source>
      <translation>一致率（%）</translation>
    </message>
    <message>
      <source>Agreement between two interpreters</source>
      <translation>两名判读员的一致率</translation>
    </message>
    <message>
      <source>Aligning the flights</source>
      <translation>正在配准两期影像</translation>
    </message>
    <message>
      <source>Alive</source>
      <translation>存活</translation>
    </message>
    <message>
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <source>All changes</source>
      <translation>所有变化</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All species</source>
      <translation>所有树种</translation>
    </message>
    <message>
      <source>Also hold out each other fold in turn, for a mean and a deviation.</source>
      <translation>同时轮流留出其余各折，以得到均值和标准差。</translation>
    </message>
    <message>
      <source>Also map generated imagery and train briefly, and print the speeds.</source>
      <translation>另对生成的影像制图并短暂训练，然后输出速度。</translation>
    </message>
    <message>
      <source>Also write depth.tif. It is relative, and is not tree height.</source>
      <translation>同时输出 depth.tif。它是相对值，不是树高。</translation>
    </message>
    <message>
      <source>Always saying the commonest class would get {share}.</source>
      <translation>若一律判为最常见的类别，正确率为 {share}。</translation>
    </message>
    <message>
      <source>An empty folder, or a tile set to add to.</source>
      <translation>空文件夹，或要追加的瓦片集。</translation>
    </message>
    <message>
      <source>An orthophoto…</source>
      <translation>正射影像…</translation>
    </message>
    <message>
      <source>Another run is writing to {path}. Wait for it, or choose another folder.</source>
      <translation>另一个任务正在写入 {path}。请等待其结束，或另选文件夹。</translation>
    </message>
    <message>
      <source>Any condition</source>
      <translation>任意健康状况</translation>
    </message>
    <message>
      <source>Any status</source>
      <translation>任意状态</translation>
    </message>
    <message>
      <source>Area (ha)</source>
      <translation>面积（公顷）</translation>
    </message>
    <message>
      <source>As one zip file</source>
      <translation>打包为一个 zip 文件</translation>
    </message>
    <message>
      <source>As the model predicted</source>
      <translation>保持模型预测结果</translation>
    </message>
    <message>
      <source>Assess</source>
      <translation>评价</translation>
    </message>
    <message>
      <source>Assess the accuracy</source>
      <translation>评价精度</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>编制人</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <source>Bad outline</source>
      <translation>轮廓有误</translation>
    </message>
    <message>
      <source>Bad outlines</source>
      <translation>轮廓有误</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>波段</translation>
    </message>
    <message>
      <source>Basal area (m²/ha)</source>
      <translation>胸高断面积（m²/公顷）</translation>
    </message>
    <message>
      <source>Base model</source>
      <translation>基础模型</translation>
    </message>
    <message>
      <source>Batch size</source>
      <translation>批大小</translation>
    </message>
    <message>
      <source>Before and after</source>
      <translation>前后对比</translation>
    </message>
    <message>
      <source>Before: {name}</source>
      <translation>前期：{name}</translation>
    </message>
    <message>
      <source>Begin with an orthophoto of your forest, or learn the steps on an example.</source>
      <translation>从您的林区正射影像开始，或通过示例学习各个步骤。</translation>
    </message>
    <message>
      <source>Benchmark</source>
      <translation>性能测试</translation>
    </message>
    <message>
      <source>Bias</source>
      <translation>偏差</translation>
    </message>
    <message>
      <source>Biomass (t/ha)</source>
      <translation>生物量（吨/公顷）</translation>
    </message>
    <message>
      <source>Both said</source>
      <translation>两人均判为</translation>
    </message>
    <message>
      <source>Boundary F1</source>
      <translation>边界 F1</translation>
    </message>
    <message>
      <source>Bounding boxes are matched one to one, and a hit has an IoU above 0.4. Every tree is scored.</source>
      <translation>外接矩形一对一匹配，IoU 大于 0.4 为命中。所有树木均参与评分。</translation>
    </message>
    <message>
      <source>By class</source>
      <translation>按类别</translation>
    </message>
    <message>
      <source>By default 512, or that of the tiles already in the folder.</source>
      <translation>默认为 512，或与文件夹中已有瓦片相同。</translation>
    </message>
    <message>
      <source>By default the earlier map's model, with all that it has learnt.</source>
      <translation>默认为前期地图的模型，含其全部学习结果。</translation>
    </message>
    <message>
      <source>By default the imagery's, but no finer than 0.05.</source>
      <translation>默认与影像相同，但不细于 0.05。</translation>
    </message>
    <message>
      <source>By default the one that the rasters declare, or else metres.</source>
      <translation>默认为栅格声明的单位，未声明则为米。</translation>
    </message>
    <message>
      <source>By default the recipe's.</source>
      <translation>默认由训练方案决定。</translation>
    </message>
    <message>
      <source>By default the recipe's. It is rounded to a multiple of 32.</source>
      <translation>默认由训练方案决定。会取整为 32 的倍数。</translation>
    </message>
    <message>
      <source>Calibrated on {plots} field plots. When each plot is estimated from the others, its basal area is off by about {error} %. Simply taking the other plots' mean is off by {plain} %.</source>
      <translation>已用 {plots} 块实测样地校准。用其余样地估计每块样地时，胸高断面积误差约为 {error} %；直接取其余样地的均值，误差为 {plain} %。</translation>
    </message>
    <message>
      <source>Calibrating needs both the “Field stems” and the “Field plots” in which they were measured. Give both, or neither.</source>
      <translation>校准需要“实测样木”及其所在的“实测样地”。请两者都指定，或都不指定。</translation>
    </message>
    <message>
      <source>Calibrating on the field plots</source>
      <translation>正在用实测样地校准</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancelled. A map, a training or a set-up goes on from here when you start it again.</source>
      <translation>已取消。制图、训练或安装再次启动时，会从此处继续。</translation>
    </message>
    <message>
      <source>Canopy IoU</source>
      <translation>冠层 IoU</translation>
    </message>
    <message>
      <source>Canopy cover (%)</source>
      <translation>冠层覆盖度（%）</translation>
    </message>
    <message>
      <source>Canopy gaps</source>
      <translation>林窗</translation>
    </message>
    <message>
      <source>Canopy outside crowns</source>
      <translation>树冠以外的冠层</translation>
    </message>
    <message>
      <source>Canopy outside crowns counts as cover, and has no species.</source>
      <translation>树冠以外的冠层计入覆盖度，但不分树种。</translation>
    </message>
    <message>
      <source>Carbon (t/ha)</source>
      <translation>碳储量（吨/公顷）</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Changed by the last Learn</source>
      <translation>上次学习后有改变的</translation>
    </message>
    <message>
      <source>Changes</source>
      <translation>变化</translation>
    </message>
    <message>
      <source>Changes since the earlier flight</source>
      <translation>自前期航摄以来的变化</translation>
    </message>
    <message>
      <source>Check and repair</source>
      <translation>检查并修复</translation>
    </message>
    <message>
      <source>Check the model's answers in the Gallery, and Learn again. Then Finish.</source>
      <translation>在图库中检查模型的结果，再次点击学习，然后点击完成。</translation>
    </message>
    <message>
      <source>Checking that this is the map's orthophoto…</source>
      <translation>正在检查这是否为该地图的正射影像…</translation>
    </message>
    <message>
      <source>Checking the device, once</source>
      <translation>正在检查设备（仅此一次）</translation>
    </message>
    <message>
      <source>Choose an output folder.</source>
      <translation>请选择输出文件夹。</translation>
    </message>
    <message>
      <source>Choose another crown to merge this one with.</source>
      <translation>请另选一个树冠与此树冠合并。</translation>
    </message>
    <message>
      <source>Choose the crowns and their orthophoto, and give your name.</source>
      <translation>请选择树冠及其正射影像，并填写姓名。</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <source>Class mapping</source>
      <translation>类别对照表</translation>
    </message>
    <message>
      <source>Classified crowns</source>
      <translation>已分类树冠</translation>
    </message>
    <message>
      <source>Classify crowns</source>
      <translation>树冠分类</translation>
    </message>
    <message>
      <source>Click a tree to have it outlined</source>
      <translation>单击一棵树，自动勾绘其轮廓</translation>
    </message>
    <message>
      <source>Click the middle of the tree. Shift+click adds a part, Ctrl+click takes one away, and + and - change the size.</source>
      <translation>请单击树的中心。Shift+单击可添加一部分，Ctrl+单击可去掉一部分，+ 和 - 可调整大小。</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>委托方</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>代码</translation>
    </message>
    <message>
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <source>Compare the crowns' bounding boxes, count an IoU of 0.4 as a hit, and score every tree.</source>
      <translation>比较树冠的外接矩形，IoU 达到 0.4 即算命中，并对每株树评分。</translation>
    </message>
    <message>
      <source>Compares a map with reference crowns, pixel by pixel and tree by tree. Writes tables, a report, and a layer of hits, misses and false crowns. Use ground that the model did not learn from.</source>
      <translation>将地图与参考树冠逐像元、逐株比较。输出表格、报告，以及含命中、漏检和误检树冠的图层。请使用模型未学习过的区域。</translation>
    </message>
    <message>
      <source>Compares the map with a labelled sample. The report gives the error matrix, the accuracies and the corrected areas, each with its 95 percent interval.</source>
      <translation>将地图与已标注的样本比较。报告给出误差矩阵、各项精度和校正后的面积，均附 95% 置信区间。</translation>
    </message>
    <message>
      <source>Comparing outlines with yours</source>
      <translation>正在与您的轮廓比较</translation>
    </message>
    <message>
      <source>Comparing the crowns…</source>
      <translation>正在比较树冠…</translation>
    </message>
    <message>
      <source>Complete</source>
      <translation>标全</translation>
    </message>
    <message>
      <source>Completely labelled</source>
      <translation>已全部标注</translation>
    </message>
    <message>
      <source>Completely labelled areas</source>
      <translation>已全部标注的区域</translation>
    </message>
    <message>
      <source>Composition</source>
      <translation>树种组成</translation>
    </message>
    <message>
      <source>Composition (tenths)</source>
      <translation>树种组成（十分法）</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>健康状况</translation>
    </message>
    <message>
      <source>Condition field</source>
      <translation>健康状况字段</translation>
    </message>
    <message>
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <source>Confirm {count} (Enter)</source>
      <translation>确认 {count} 个（Enter）</translation>
    </message>
    <message>
      <source>Confirmed by a person or a field stem</source>
      <translation>经人工或实测样木确认</translation>
    </message>
    <message>
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <source>Continue the set-up</source>
      <translation>继续安装</translation>
    </message>
    <message>
      <source>Coordinate system</source>
      <translation>坐标系</translation>
    </message>
    <message>
      <source>Coordinate system of the stems</source>
      <translation>样木坐标系</translation>
    </message>
    <message>
      <source>Copy and review</source>
      <translation>复制并核查</translation>
    </message>
    <message>
      <source>Copying</source>
      <translation>正在复制</translation>
    </message>
    <message>
      <source>Copying the layer…</source>
      <translation>正在复制图层…</translation>
    </message>
    <message>
      <source>Corrected (ha)</source>
      <translation>校正面积（公顷）</translation>
    </message>
    <message>
      <source>Corrected areas</source>
      <translation>校正面积</translation>
    </message>
    <message>
      <source>Cover (%)</source>
      <translation>覆盖度（%）</translation>
    </message>
    <message>
      <source>Cover type</source>
      <translation>覆盖类型</translation>
    </message>
    <message>
      <source>Cross-validate</source>
      <translation>交叉验证</translation>
    </message>
    <message>
      <source>Crown diameter (m)</source>
      <translation>冠幅（m）</translation>
    </message>
    <message>
      <source>Crown size</source>
      <translation>树冠大小</translation>
    </message>
    <message>
      <source>Crown {id}</source>
      <translation>树冠 {id}</translation>
    </message>
    <message>
      <source>Crown {id}: {species}</source>
      <translation>树冠 {id}：{species}</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>树冠</translation>
    </message>
    <message>
      <source>Crowns are matched one to one, and a hit has an IoU above 0.5. A reference tree is scored if 90 % of it lies in the plots and on the map. A crown outside the plots, or whose best overlap is a tree that is not scored, counts neither way.</source>
      <translation>树冠一对一匹配，IoU 大于 0.5 为命中。参考树木有 90% 位于样地内且在地图上，才参与评分。位于样地外的树冠，或与其重叠最多的树木不参与评分的树冠，不计对错。</translation>
    </message>
    <message>
      <source>Crowns are those visible from above, and are not a count of stems. Every area is true ground area.</source>
      <translation>树冠指从上方可见的树冠，其数量不等于株数。所有面积均为实地面积。</translation>
    </message>
    <message>
      <source>Crowns before</source>
      <translation>前期树冠数</translation>
    </message>
    <message>
      <source>Crowns per ha</source>
      <translation>每公顷树冠数</translation>
    </message>
    <message>
      <source>Crowns per hectare and cover are of the stand's imaged area.</source>
      <translation>每公顷树冠数和覆盖度按小班内有影像的面积计算。</translation>
    </message>
    <message>
      <source>Crowns seen from above</source>
      <translation>俯视可见的树冠</translation>
    </message>
    <message>
      <source>Crowns, or an accuracy sample</source>
      <translation>树冠或精度验证样本</translation>
    </message>
    <message>
      <source>Cut a crown with a line</source>
      <translation>画线分割树冠</translation>
    </message>
    <message>
      <source>Cut the reviewed crowns into tiles, to train a model on</source>
      <translation>将已核查的树冠切成瓦片，用于训练模型</translation>
    </message>
    <message>
      <source>Cuts labelled crowns and their imagery into tiles, in four folds by place, also as COCO and YOLO. Only reviewed crowns count as labels. Export again into the same folder to add another orthophoto or a later round of review.</source>
      <translation>将已标注的树冠及其影像切成瓦片，按地点分为四折，并同时输出 COCO 和 YOLO。只有核查过的树冠才算标注。再次导出到同一文件夹，可追加另一幅正射影像或后一轮核查。</translation>
    </message>
    <message>
      <source>Cutting tiles</source>
      <translation>正在切瓦片</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Dask 调度器</translation>
    </message>
    <message>
      <source>Dead</source>
      <translation>枯死</translation>
    </message>
    <message>
      <source>Dead (%)</source>
      <translation>枯死（%）</translation>
    </message>
    <message>
      <source>Dead is a condition, not a species. Mark those crowns instead.</source>
      <translation>枯死是健康状况，不是树种。请改为将这些树冠标记为枯死。</translation>
    </message>
    <message>
      <source>Dead or alive right</source>
      <translation>死活判别正确率</translation>
    </message>
    <message>
      <source>Dead tree</source>
      <translation>枯立木</translation>
    </message>
    <message>
      <source>Dead, and standing</source>
      <translation>枯死，仍站立</translation>
    </message>
    <message>
      <source>Deliver</source>
      <translation>交付</translation>
    </message>
    <message>
      <source>Delivery</source>
      <translation>交付</translation>
    </message>
    <message>
      <source>Delivery folder</source>
      <translation>交付文件夹</translation>
    </message>
    <message>
      <source>Depth network</source>
      <translation>深度网络</translation>
    </message>
    <message>
      <source>Depth prior</source>
      <translation>深度先验</translation>
    </message>
    <message>
      <source>Depth prior (relative)</source>
      <translation>深度先验（相对值）</translation>
    </message>
    <message>
      <source>Device</source>
      <translation>设备</translation>
    </message>
    <message>
      <source>Diagnostics</source>
      <translation>诊断</translation>
    </message>
    <message>
      <source>Died</source>
      <translation>新枯死</translation>
    </message>
    <message>
      <source>Down</source>
      <translation>下移</translation>
    </message>
    <message>
      <source>Download mirrors</source>
      <translation>下载镜像</translation>
    </message>
    <message>
      <source>Drag a line across the crown, or click along one and end with a right click.</source>
      <translation>拖出一条穿过树冠的线，或沿线逐点单击，右键结束。</translation>
    </message>
    <message>
      <source>Drag a rectangle on the map, or click the corners and end with a right click.</source>
      <translation>在地图上拖出矩形，或逐个单击角点，右键结束。</translation>
    </message>
    <message>
      <source>Drag across the pieces of one tree, or click one to join the current crown.</source>
      <translation>拖过同一棵树的各个部分，或单击其中一个，将其并入当前树冠。</translation>
    </message>
    <message>
      <source>Drag round it, or click its corners and end with a right click.</source>
      <translation>沿其边缘拖动，或逐个单击角点，右键结束。</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>绘制</translation>
    </message>
    <message>
      <source>Draw a sample</source>
      <translation>抽样</translation>
    </message>
    <message>
      <source>Draw an accuracy sample</source>
      <translation>抽取精度验证样本</translation>
    </message>
    <message>
      <source>Draw round a tree or an area</source>
      <translation>圈画一棵树或一片区域</translation>
    </message>
    <message>
      <source>Draw the region</source>
      <translation>绘制区域</translation>
    </message>
    <message>
      <source>Draw the sample</source>
      <translation>抽取样本</translation>
    </message>
    <message>
      <source>Draw this crown's outline anew</source>
      <translation>重新绘制此树冠的轮廓</translation>
    </message>
    <message>
      <source>Draw this many points, whatever the precision.</source>
      <translation>不论精度要求，抽取这么多个点。</translation>
    </message>
    <message>
      <source>Drawing the sample</source>
      <translation>正在抽样</translation>
    </message>
    <message>
      <source>Drawn rectangle or polygon</source>
      <translation>绘制的矩形或多边形</translation>
    </message>
    <message>
      <source>Draws random points in each class of the map, "no tree" included, to be labelled blind in the review panel.</source>
      <translation>在地图的每个类别（含“无树”）中随机抽取样点，供在核查面板中盲判。</translation>
    </message>
    <message>
      <source>Each class gets at least this many, so that a rare one gets an accuracy too.</source>
      <translation>每个类别至少有这么多点，使稀有类别也能得出精度。</translation>
    </message>
    <message>
      <source>Each class needs a code of its own. To join two classes, use Merge into…</source>
      <translation>每个类别须有自己的代码。要合并两个类别，请使用“合并到…”。</translation>
    </message>
    <message>
      <source>Each plot was left out in turn, and predicted from the others. The error is the root mean square over the plots. Beside it stands the error of simply using the other plots' mean.</source>
      <translation>依次留出每块样地，用其余样地对其预测。误差为各样地的均方根误差。旁边是直接使用其余样地均值时的误差。</translation>
    </message>
    <message>
      <source>Each row is a reference class, and shows what the map made of its pixels, in percent.</source>
      <translation>每行是一个参考类别，显示其像元在地图中被分为各类的百分比。</translation>
    </message>
    <message>
      <source>Each tree was followed from the earlier orthophoto, {image}, and counts only if both flights show it. Mortality is the share of the living trees that now stand dead, over the whole time between the flights. Trees that are gone were felled or have fallen. Reviewed is the share of the changes that a person has settled.</source>
      <translation>每棵树均从前期正射影像 {image} 追踪而来，两期影像都覆盖时才计入。枯死率为两次航摄之间的整个时段内，活立木变为枯立木的比例。消失的树已被采伐或已倒伏。“已核查”为经人工判定的变化所占比例。</translation>
    </message>
    <message>
      <source>Each ± and each range is a 95 % interval.</source>
      <translation>每个 ± 和每个范围均为 95 % 置信区间。</translation>
    </message>
    <message>
      <source>Earlier map</source>
      <translation>前期地图</translation>
    </message>
    <message>
      <source>Earlier orthophoto</source>
      <translation>前期正射影像</translation>
    </message>
    <message>
      <source>Early concatenation</source>
      <translation>早期拼接</translation>
    </message>
    <message>
      <source>Elevations of the surface</source>
      <translation>表面高程</translation>
    </message>
    <message>
      <source>End the review. Everything is saved already</source>
      <translation>结束核查。所有内容均已保存</translation>
    </message>
    <message>
      <source>Equations for volume, biomass and carbon</source>
      <translation>材积、生物量和碳储量方程</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>误差</translation>
    </message>
    <message>
      <source>Error (%)</source>
      <translation>误差（%）</translation>
    </message>
    <message>
      <source>Error matrix, in percent of the area</source>
      <translation>误差矩阵（面积百分比）</translation>
    </message>
    <message>
      <source>Error matrix, in points</source>
      <translation>误差矩阵（样点数）</translation>
    </message>
    <message>
      <source>Error without the map (%)</source>
      <translation>不用地图时的误差（%）</translation>
    </message>
    <message>
      <source>Esc ends the tool.</source>
      <translation>按 Esc 退出工具。</translation>
    </message>
    <message>
      <source>Estimating the time…</source>
      <translation>正在估算时间…</translation>
    </message>
    <message>
      <source>Every point has its label.</source>
      <translation>所有样点均已标注。</translation>
    </message>
    <message>
      <source>Every tree was checked on {hectares} ha, in {places} places. The model had found {mapped} crowns there, and there are {counted} trees. So its count is off by {error} %, and is likely to be so where nobody has checked.</source>
      <translation>已在 {places} 处共 {hectares} 公顷内逐株核查。模型在那里检出 {mapped} 个树冠，实有 {counted} 棵树。因此其计数误差为 {error} %，未核查之处很可能也是如此。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>Example: Florida pine and oak (NEON)</source>
      <translation>示例：佛罗里达松栎林（NEON）</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Export training tiles</source>
      <translation>导出训练瓦片</translation>
    </message>
    <message>
      <source>Exported tiles, or a folder with images/ and masks/.</source>
      <translation>导出的瓦片，或含 images/ 和 masks/ 的文件夹。</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>F1</source>
      <translation>F1</translation>
    </message>
    <message>
      <source>False crown</source>
      <translation>误检树冠</translation>
    </message>
    <message>
      <source>False crowns</source>
      <translation>误检树冠</translation>
    </message>
    <message>
      <source>Felled or fallen</source>
      <translation>已采伐或倒伏</translation>
    </message>
    <message>
      <source>Fetch what is missing, and test it on this computer</source>
      <translation>下载缺少的内容，并在本机测试</translation>
    </message>
    <message>
      <source>Fetching the imagery</source>
      <translation>正在获取影像</translation>
    </message>
    <message>
      <source>Fetching the installer</source>
      <translation>正在下载安装程序</translation>
    </message>
    <message>
      <source>Fetching the libraries</source>
      <translation>正在下载程序库</translation>
    </message>
    <message>
      <source>Fetching the networks (200 MB, once) and testing</source>
      <translation>正在下载神经网络（200 MB，仅一次）并测试</translation>
    </message>
    <message>
      <source>Fewer than {limit} stems have a value for {name}, so that figure is left out.</source>
      <translation>有 {name} 值的样木不足 {limit} 株，因此略去该指标。</translation>
    </message>
    <message>
      <source>Fewest points in a class</source>
      <translation>每类最少点数</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>实测样地</translation>
    </message>
    <message>
      <source>Field stem {id} (doubtful)</source>
      <translation>样木 {id}（存疑）</translation>
    </message>
    <message>
      <source>Field stems</source>
      <translation>实测样木</translation>
    </message>
    <message>
      <source>Field stems can name the species. Or sum up the crowns as they are.</source>
      <translation>可用实测样木确定树种，也可直接汇总现有树冠。</translation>
    </message>
    <message>
      <source>Fill in “{name}” first.</source>
      <translation>请先填写“{name}”。</translation>
    </message>
    <message>
      <source>Find the trees</source>
      <translation>提取单木</translation>
    </message>
    <message>
      <source>Finding the gaps</source>
      <translation>正在查找林窗</translation>
    </message>
    <message>
      <source>Finding the stems</source>
      <translation>正在查找树干</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>主要结果</translation>
    </message>
    <message>
      <source>Finds the stems in a terrestrial or mobile scan of a plot, measures their diameter and height, and gives each point to its tree. The crowns are drawn as seen from above.</source>
      <translation>在样地的地基或移动激光扫描中查找树干，测量胸径和树高，并把每个点归到所属的树。树冠按俯视所见绘制。</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>First</source>
      <translation>第一人</translation>
    </message>
    <message>
      <source>First click on the class to merge away.</source>
      <translation>请先点击要被合并掉的类别。</translation>
    </message>
    <message>
      <source>First click on the class to move.</source>
      <translation>请先单击要移动的类别。</translation>
    </message>
    <message>
      <source>First said</source>
      <translation>第一人判为</translation>
    </message>
    <message>
      <source>Fit the outlines to your reviewed crowns, and outline the untouched ones anew</source>
      <translation>按您已核查的树冠调整轮廓，并重新勾绘未改动的树冠</translation>
    </message>
    <message>
      <source>Fit the size and shape of the crowns to your polygons. The species field may then be left empty.</source>
      <translation>按您的多边形调整树冠的大小和形状。此时树种字段可留空。</translation>
    </message>
    <message>
      <source>Five or more polygons, or points with a radius, where every stem was measured.</source>
      <translation>五个或更多已做每木检尺的多边形，或带半径的点。</translation>
    </message>
    <message>
      <source>Flight date</source>
      <translation>航摄日期</translation>
    </message>
    <message>
      <source>Florida example: for the demo image only</source>
      <translation>佛罗里达示例：仅用于演示影像</translation>
    </message>
    <message>
      <source>Fold {number}</source>
      <translation>第 {number} 折</translation>
    </message>
    <message>
      <source>Follow the trees</source>
      <translation>追踪树木</translation>
    </message>
    <message>
      <source>Follow the trees of an earlier map</source>
      <translation>追踪前期地图中的树木</translation>
    </message>
    <message>
      <source>Follow trees to a new flight</source>
      <translation>在新一期影像中追踪树木</translation>
    </message>
    <message>
      <source>Following the trees</source>
      <translation>正在追踪树木</translation>
    </message>
    <message>
      <source>For a computer of the same kind without a connection</source>
      <translation>供未联网的同类电脑使用</translation>
    </message>
    <message>
      <source>For an ablation: the prior is a fourth band, and has no branch.</source>
      <translation>用于消融实验：先验作为第四波段，不设单独分支。</translation>
    </message>
    <message>
      <source>For plots that are points and have no field named radius.</source>
      <translation>用于以点表示且没有 radius 字段的样地。</translation>
    </message>
    <message>
      <source>For the prior depth-anything-v2: a Hugging Face name, or a folder.</source>
      <translation>用于先验 depth-anything-v2：Hugging Face 名称或文件夹。</translation>
    </message>
    <message>
      <source>Format of the layers</source>
      <translation>图层格式</translation>
    </message>
    <message>
      <source>From 0 to 1, for trees under 10 m. Raise it if shrubs come out as trees.</source>
      <translation>取 0 到 1，用于低于 10 m 的树。若灌木被当作树，请调高。</translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation>图库</translation>
    </message>
    <message>
      <source>Gap</source>
      <translation>林窗</translation>
    </message>
    <message>
      <source>Gaps (%)</source>
      <translation>林窗（%）</translation>
    </message>
    <message>
      <source>Go on from the starting model</source>
      <translation>在起始模型上继续训练</translation>
    </message>
    <message>
      <source>Go through a whole survey on a small forest</source>
      <translation>在一小片林区走完整个调查流程</translation>
    </message>
    <message>
      <source>Go to the Map tab</source>
      <translation>转到制图页</translation>
    </message>
    <message>
      <source>Going on from an earlier run, which had done {percent} %.</source>
      <translation>从上次运行处继续，上次已完成 {percent}%。</translation>
    </message>
    <message>
      <source>Going on from step {step}.</source>
      <translation>从第 {step} 步继续。</translation>
    </message>
    <message>
      <source>Gone</source>
      <translation>消失</translation>
    </message>
    <message>
      <source>Grid north</source>
      <translation>坐标北</translation>
    </message>
    <message>
      <source>Ground elevations, to subtract from a surface model.</source>
      <translation>地面高程，用于从表面模型中减去。</translation>
    </message>
    <message>
      <source>Ground resolution (m)</source>
      <translation>地面分辨率（米）</translation>
    </message>
    <message>
      <source>Ground resolution to teach at (m)</source>
      <translation>学习所用地面分辨率（米）</translation>
    </message>
    <message>
      <source>Group {number}</source>
      <translation>第 {number} 组</translation>
    </message>
    <message>
      <source>Groups that look alike</source>
      <translation>外观相似的分组</translation>
    </message>
    <message>
      <source>Held-out fold</source>
      <translation>留出的折</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Hit</source>
      <translation>命中</translation>
    </message>
    <message>
      <source>Hit, wrong species</source>
      <translation>命中，树种错误</translation>
    </message>
    <message>
      <source>Hits</source>
      <translation>命中</translation>
    </message>
    <message>
      <source>Hits and misses</source>
      <translation>命中与漏检</translation>
    </message>
    <message>
      <source>Hold to see the imagery alone</source>
      <translation>按住可只看影像</translation>
    </message>
    <message>
      <source>How closely the overall accuracy is to be known, with 95 percent confidence. Halving this takes four times the points.</source>
      <translation>在 95% 置信水平下，总体精度允许的误差。误差减半，点数需增至四倍。</translation>
    </message>
    <message>
      <source>How far a stem may be from its crown's centre, after the shift.</source>
      <translation>平移后，样木与其树冠中心的最大允许距离。</translation>
    </message>
    <message>
      <source>How far neighbouring tiles overlap. By default they do not.</source>
      <translation>相邻瓦片的重叠量。默认不重叠。</translation>
    </message>
    <message>
      <source>How long?</source>
      <translation>需要多久？</translation>
    </message>
    <message>
      <source>How well the map has learnt, and its model</source>
      <translation>地图的学习效果及其模型</translation>
    </message>
    <message>
      <source>I am the first interpreter</source>
      <translation>我是第一判读员</translation>
    </message>
    <message>
      <source>I am the second interpreter</source>
      <translation>我是第二判读员</translation>
    </message>
    <message>
      <source>Import list…</source>
      <translation>导入名录…</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>正在导入…</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Install from an offline bundle…</source>
      <translation>从离线包安装…</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>调查</translation>
    </message>
    <message>
      <source>IoU</source>
      <translation>IoU</translation>
    </message>
    <message>
      <source>Is this a later flight over the same forest? Then its trees can keep their labels.</source>
      <translation>这是同一林区的后期影像吗？若是，树木可保留原有标注。</translation>
    </message>
    <message>
      <source>It also keeps the fields that say what the model first predicted.</source>
      <translation>同时保留记录模型最初预测结果的字段。</translation>
    </message>
    <message>
      <source>It could also be this.</source>
      <translation>也可能是这一类。</translation>
    </message>
    <message>
      <source>It gives {after} of the labelled crowns the right species, and {start} does so for {before}.</source>
      <translation>它对 {after} 的已标注树冠判对了树种，而 {start} 为 {before}。</translation>
    </message>
    <message>
      <source>It has no species yet.</source>
      <translation>尚无树种。</translation>
    </message>
    <message>
      <source>It is a tree at neither date</source>
      <translation>两期都不是树</translation>
    </message>
    <message>
      <source>It is needed only if it has moved since it was mapped.</source>
      <translation>仅当该文件在制图后被移动过时才需要。</translation>
    </message>
    <message>
      <source>It is not known what these statuses in {path} mean: {values}. Under “Meaning of the statuses”, say for each whether it is alive, dead or gone, as in "{example}". A * stands for all others.</source>
      <translation>无法确定 {path} 中这些状态的含义：{values}。请在“状态的含义”中逐一说明是 alive、dead 还是 gone，例如 "{example}"。* 表示其余所有状态。</translation>
    </message>
    <message>
      <source>It is not known which sample points lie in crowns that the model was trained on.</source>
      <translation>无法得知哪些样点位于模型训练用过的树冠内。</translation>
    </message>
    <message>
      <source>It is printed in the report, and saved with the map. Type - to remove it.</source>
      <translation>该内容会印在报告中，并随地图保存。输入 - 可将其删除。</translation>
    </message>
    <message>
      <source>It named {accuracy} % of them right when each part of the map was left out in turn.</source>
      <translation>依次留出地图的各部分时，其中 {accuracy} % 判定正确。</translation>
    </message>
    <message>
      <source>It stood there before, but the earlier map had no crown for it.</source>
      <translation>这棵树此前就在，但前期地图中没有它的树冠。</translation>
    </message>
    <message>
      <source>It was alive, and now stands dead</source>
      <translation>原为活立木，现为枯立木</translation>
    </message>
    <message>
      <source>It was felled or has fallen. Its crown leaves the map</source>
      <translation>已被采伐或已倒伏。其树冠将从地图中移除</translation>
    </message>
    <message>
      <source>It was not there before</source>
      <translation>此前没有这棵树</translation>
    </message>
    <message>
      <source>Its address, to share the work among several GPUs or machines.</source>
      <translation>调度器的地址，用于让多个 GPU 或多台电脑分担任务。</translation>
    </message>
    <message>
      <source>Join the crowns that you drag across, or the selection</source>
      <translation>合并拖过的树冠或所选树冠</translation>
    </message>
    <message>
      <source>Judge a page of crowns at a time</source>
      <translation>一次判定一页树冠</translation>
    </message>
    <message>
      <source>Kind of heights</source>
      <translation>高度类型</translation>
    </message>
    <message>
      <source>Label it in other places</source>
      <translation>请在其他地点标注</translation>
    </message>
    <message>
      <source>Label more examples of: {species}. Each has fewer than {limit}.</source>
      <translation>请多标注这些树种：{species}。每种都不足 {limit} 个。</translation>
    </message>
    <message>
      <source>Label ten crowns of each species with the digit keys. Then press Learn.</source>
      <translation>用数字键为每个树种标注十个树冠，然后点击学习。</translation>
    </message>
    <message>
      <source>Label the sample</source>
      <translation>标注样本</translation>
    </message>
    <message>
      <source>Labelled</source>
      <translation>已标注</translation>
    </message>
    <message>
      <source>Labelled (rows), and taken for (columns)</source>
      <translation>标注类别（行）与判定类别（列）</translation>
    </message>
    <message>
      <source>Labelled by {name}</source>
      <translation>由 {name} 标注</translation>
    </message>
    <message>
      <source>Labelled crowns</source>
      <translation>已标注树冠</translation>
    </message>
    <message>
      <source>Labels</source>
      <translation>标注</translation>
    </message>
    <message>
      <source>Labels that the model learnt from, besides the map's own reviewed crowns.</source>
      <translation>除本图已核查的树冠外，模型学习所用的其他标注。</translation>
    </message>
    <message>
      <source>Larger</source>
      <translation>较大</translation>
    </message>
    <message>
      <source>Larger is faster, and separates dense crowns less well.</source>
      <translation>数值越大越快，但对密集树冠的分割越差。</translation>
    </message>
    <message>
      <source>Laser scan</source>
      <translation>激光扫描</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Learn from the crowns that you labelled, and name all the others</source>
      <translation>从您标注的树冠学习，并判定其余所有树冠</translation>
    </message>
    <message>
      <source>Learn outlines</source>
      <translation>学习轮廓</translation>
    </message>
    <message>
      <source>Learn outlines too</source>
      <translation>同时学习轮廓</translation>
    </message>
    <message>
      <source>Learning rate</source>
      <translation>学习率</translation>
    </message>
    <message>
      <source>Learns your species from labelled crowns or points, and writes a small model for mapping and classifying. In a MonoCrown crown layer only reviewed crowns count.</source>
      <translation>从已标注的树冠或点学习您的树种，生成用于制图和分类的小模型。MonoCrown 树冠图层中只有已核查的树冠计入。</translation>
    </message>
    <message>
      <source>Least sure first</source>
      <translation>最不确定的优先</translation>
    </message>
    <message>
      <source>Leave out</source>
      <translation>排除</translation>
    </message>
    <message>
      <source>Legend of conditions</source>
      <translation>健康状况图例</translation>
    </message>
    <message>
      <source>Legend of species</source>
      <translation>树种图例</translation>
    </message>
    <message>
      <source>Legend…</source>
      <translation>图例…</translation>
    </message>
    <message>
      <source>Living stems, from the crowns and the field plots</source>
      <translation>活立木（由树冠和实测样地推算）</translation>
    </message>
    <message>
      <source>Loading the model</source>
      <translation>正在加载模型</translation>
    </message>
    <message>
      <source>Look-alikes of one crown</source>
      <translation>与某一树冠相似的</translation>
    </message>
    <message>
      <source>Looking at the crowns</source>
      <translation>正在分析树冠</translation>
    </message>
    <message>
      <source>Loss</source>
      <translation>损失</translation>
    </message>
    <message>
      <source>Macro-F1</source>
      <translation>宏平均 F1</translation>
    </message>
    <message>
      <source>Made with MonoCrown {version}.</source>
      <translation>由 MonoCrown {version} 生成。</translation>
    </message>
    <message>
      <source>Make an undone step again</source>
      <translation>重做已撤销的一步</translation>
    </message>
    <message>
      <source>Make the stand table</source>
      <translation>生成小班统计表</translation>
    </message>
    <message>
      <source>Make the table</source>
      <translation>生成表格</translation>
    </message>
    <message>
      <source>Makes a map of a later flight from the map of an earlier one, which does not change. Each tree that is still there keeps its number and its labels. The layer of changes says which trees died, are gone or are new.</source>
      <translation>根据前期地图生成后期影像的地图，前期地图保持不变。仍然存在的每棵树保留其编号和标注。变化图层显示哪些树枯死、消失或新增。</translation>
    </message>
    <message>
      <source>Map</source>
      <translation>制图</translation>
    </message>
    <message>
      <source>Map / reference</source>
      <translation>地图 / 参考</translation>
    </message>
    <message>
      <source>Map crowns</source>
      <translation>树冠制图</translation>
    </message>
    <message>
      <source>Map date</source>
      <translation>制图日期</translation>
    </message>
    <message>
      <source>Map to score</source>
      <translation>待评分的地图</translation>
    </message>
    <message>
      <source>Map view</source>
      <translation>地图视图</translation>
    </message>
    <message>
      <source>Mapped (ha)</source>
      <translation>图上面积（公顷）</translation>
    </message>
    <message>
      <source>Mapped area (ha)</source>
      <translation>制图面积（公顷）</translation>
    </message>
    <message>
      <source>Mapped as an area, such as bamboo or tea, and not as crowns</source>
      <translation>按面而不按树冠制图，如竹林或茶园</translation>
    </message>
    <message>
      <source>Mapped crowns not scored</source>
      <translation>未评分的图上树冠</translation>
    </message>
    <message>
      <source>Mapped pixels</source>
      <translation>图上像元</translation>
    </message>
    <message>
      <source>Mapping</source>
      <translation>正在制图</translation>
    </message>
    <message>
      <source>Maps an orthophoto: a species raster, its confidence, and one polygon for each visible crown. Mapping again into the same folder replaces the predictions inside the region, and keeps every crown that a person has worked on.</source>
      <translation>对正射影像制图：生成树种栅格及其置信度，并为每个可见树冠生成一个多边形。再次制图到同一文件夹会替换区域内的预测结果，人工处理过的树冠全部保留。</translation>
    </message>
    <message>
      <source>Mark an area in which every tree has its crown</source>
      <translation>标记一块每株树都已有树冠的区域</translation>
    </message>
    <message>
      <source>Mark the tree dead, or alive again. It keeps its species</source>
      <translation>将树标记为枯死，或改回存活。树种不变</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>匹配</translation>
    </message>
    <message>
      <source>Match field stems</source>
      <translation>匹配实测样木</translation>
    </message>
    <message>
      <source>Matches stems from the field to crowns, after finding each plot's shift. Clear matches become labels, and doubtful ones come first in the review.</source>
      <translation>先求出各样地的偏移，再将实测样木与树冠匹配。明确的匹配成为标注，存疑的在核查时排在最前。</translation>
    </message>
    <message>
      <source>Matching stems</source>
      <translation>正在匹配样木</translation>
    </message>
    <message>
      <source>Mean IoU of the hits</source>
      <translation>命中树冠的平均 IoU</translation>
    </message>
    <message>
      <source>Mean height (m)</source>
      <translation>平均高（m）</translation>
    </message>
    <message>
      <source>Mean of the plots</source>
      <translation>样地均值</translation>
    </message>
    <message>
      <source>Mean stem diameter (cm)</source>
      <translation>平均胸径（cm）</translation>
    </message>
    <message>
      <source>Meaning of the statuses</source>
      <translation>状态的含义</translation>
    </message>
    <message>
      <source>Measured heights</source>
      <translation>实测高度</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Merge classes</source>
      <translation>合并类别</translation>
    </message>
    <message>
      <source>Merge into…</source>
      <translation>合并到…</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Minimum quality of short stems</source>
      <translation>短树干的最低质量</translation>
    </message>
    <message>
      <source>Minimum tree height (m)</source>
      <translation>最小树高（m）</translation>
    </message>
    <message>
      <source>Missed</source>
      <translation>漏检</translation>
    </message>
    <message>
      <source>Misses</source>
      <translation>漏检</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Modules and loss terms to switch off, for an ablation.</source>
      <translation>要关闭的模块和损失项，用于消融实验。</translation>
    </message>
    <message>
      <source>MonoCrown models</source>
      <translation>MonoCrown 模型</translation>
    </message>
    <message>
      <source>MonoCrown needs its engine: a download of up to 3 GB, which takes up to 8 GB in {path}. After that it works with no network, and it never sends anything.</source>
      <translation>MonoCrown 需要安装引擎：最多下载 3 GB，在 {path} 中最多占用 8 GB。此后无需联网即可使用，且从不发送任何数据。</translation>
    </message>
    <message>
      <source>MonoCrown: map tree crowns and species</source>
      <translation>MonoCrown：树冠与树种制图</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <source>More than {limit} megapixels of {name} would have to be fetched. Choose a smaller region.</source>
      <translation>需要获取的 {name} 超过 {limit} 百万像素。请选择更小的区域。</translation>
    </message>
    <message>
      <source>Mortality (%)</source>
      <translation>枯死率（%）</translation>
    </message>
    <message>
      <source>My labels</source>
      <translation>我的标注</translation>
    </message>
    <message>
      <source>My labels that the model doubts</source>
      <translation>我的标注中模型存疑的</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <source>Named or corrected by a person or a field stem</source>
      <translation>由人工或实测样木确定或改正</translation>
    </message>
    <message>
      <source>Needs more examples</source>
      <translation>需要更多标注</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新增</translation>
    </message>
    <message>
      <source>New orthophoto</source>
      <translation>新一期正射影像</translation>
    </message>
    <message>
      <source>New trees</source>
      <translation>新增树木</translation>
    </message>
    <message>
      <source>Next, check the outlines and name the species, by eye or from field stems.</source>
      <translation>下一步：检查轮廓，并通过目视或实测样木确定树种。</translation>
    </message>
    <message>
      <source>Next, check the trees that seem to have died, or to be gone or new.</source>
      <translation>下一步：检查疑似枯死、消失或新增的树木。</translation>
    </message>
    <message>
      <source>Next, map the orthophoto, so that each visible crown gets an outline.</source>
      <translation>下一步：对正射影像制图，为每个可见树冠勾绘轮廓。</translation>
    </message>
    <message>
      <source>Next, measure the map's accuracy on a random sample, or deliver without that.</source>
      <translation>下一步：用随机样本检验地图精度，也可不检验直接交付。</translation>
    </message>
    <message>
      <source>Next, pack the layers, tables and report for the client.</source>
      <translation>下一步：为客户打包图层、表格和报告。</translation>
    </message>
    <message>
      <source>Next, say what lies under each point of the sample.</source>
      <translation>下一步：判读每个样本点所在位置的类别。</translation>
    </message>
    <message>
      <source>No Dask scheduler with a worker answers at {address}. Start them, and check the address.</source>
      <translation>{address} 上没有带工作节点的 Dask 调度器响应。请启动它们，并检查地址。</translation>
    </message>
    <message>
      <source>No change is left to settle.</source>
      <translation>已无待判定的变化。</translation>
    </message>
    <message>
      <source>No crown could be outlined here. Draw it instead.</source>
      <translation>此处无法自动勾绘树冠。请手动绘制。</translation>
    </message>
    <message>
      <source>No crown lies under the cross</source>
      <translation>十字下没有树冠</translation>
    </message>
    <message>
      <source>No crowns are left here.</source>
      <translation>此处已无剩余树冠。</translation>
    </message>
    <message>
      <source>No dispute is left.</source>
      <translation>已无分歧。</translation>
    </message>
    <message>
      <source>No feature of {path} lies on the imagery. Check the files and their coordinate systems.</source>
      <translation>{path} 中没有要素位于影像上。请检查文件及其坐标系。</translation>
    </message>
    <message>
      <source>No field plots are chosen, so there will be no basal area.</source>
      <translation>未选择实测样地，因此不会给出胸高断面积。</translation>
    </message>
    <message>
      <source>No more crowns are waiting. Press Space to go through those that you skipped.</source>
      <translation>没有待核查的树冠了。按空格键可查看跳过的树冠。</translation>
    </message>
    <message>
      <source>No plots were given, so the reference is taken to hold every tree of the map.</source>
      <translation>未指定样地，因此视为参考数据包含地图上的所有树木。</translation>
    </message>
    <message>
      <source>No point of {path} on the map has a class in {field}. Label the sample first.</source>
      <translation>{path} 位于地图上的样点在 {field} 中均无类别。请先标注样本。</translation>
    </message>
    <message>
      <source>No species</source>
      <translation>无树种</translation>
    </message>
    <message>
      <source>No species yet</source>
      <translation>尚无树种</translation>
    </message>
    <message>
      <source>No stand of {path} lies on the map. Check the files and their coordinate systems.</source>
      <translation>{path} 中没有小班位于地图上。请检查文件及其坐标系。</translation>
    </message>
    <message>
      <source>No stands are chosen, so the whole map is one stand.</source>
      <translation>未选择小班，因此整幅图作为一个小班。</translation>
    </message>
    <message>
      <source>No stem has the species {rows} of the equations, and these species take the row * instead: {codes}. Check the spelling.</source>
      <translation>没有样木属于方程中的树种 {rows}，而以下树种改用了 * 行：{codes}。请检查拼写。</translation>
    </message>
    <message>
      <source>No stem of {path} lies in a plot or names one. Check the plots' names, and give the “Coordinate system of the stems”.</source>
      <translation>{path} 中没有样木位于样地内或注明样地。请检查样地名称，并指定“样木坐标系”。</translation>
    </message>
    <message>
      <source>No stem of {path} lies near a crown. Check that x and y are not swapped, and give the “Coordinate system of the stems”.</source>
      <translation>{path} 中没有样木靠近树冠。请检查 x 和 y 是否颠倒，并指定“样木坐标系”。</translation>
    </message>
    <message>
      <source>No tiles were held out, so the model has no scores.</source>
      <translation>未留出瓦片，因此模型没有评分。</translation>
    </message>
    <message>
      <source>No tree</source>
      <translation>无树</translation>
    </message>
    <message>
      <source>None: map from scratch</source>
      <translation>无：从头制图</translation>
    </message>
    <message>
      <source>Not a tree</source>
      <translation>非树木</translation>
    </message>
    <message>
      <source>Not imaged</source>
      <translation>无影像</translation>
    </message>
    <message>
      <source>Not imaged (ha)</source>
      <translation>无影像（公顷）</translation>
    </message>
    <message>
      <source>Nothing has been learnt yet. Label crowns of two classes or more, and press Learn.</source>
      <translation>尚未学习。请标注至少两个类别的树冠，然后点击“学习”。</translation>
    </message>
    <message>
      <source>Nothing was saved: another program has locked {path}. Close it there, and repeat this.</source>
      <translation>未保存：{path} 被其他程序锁定。请在该程序中关闭它，然后重试。</translation>
    </message>
    <message>
      <source>Nothing was saved: that crown is gone, as the area was mapped again.</source>
      <translation>未保存：该区域已重新制图，此树冠已不存在。</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the last step to finish.</source>
      <translation>未保存：请等待上一步完成。</translation>
    </message>
    <message>
      <source>Nothing was saved: wait for the pictures.</source>
      <translation>未保存：请等待图片加载。</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} cannot be used ({reason}). Check its drive, and repeat this.</source>
      <translation>未保存：{path} 无法使用（{reason}）。请检查其所在磁盘，然后重试。</translation>
    </message>
    <message>
      <source>Nothing was saved: {path} is read-only. Make it writable, or review a copy.</source>
      <translation>未保存：{path} 为只读。请设为可写，或核查其副本。</translation>
    </message>
    <message>
      <source>Number format</source>
      <translation>数值格式</translation>
    </message>
    <message>
      <source>Number of points</source>
      <translation>样点数</translation>
    </message>
    <message>
      <source>Of the classes</source>
      <translation>类别的精度</translation>
    </message>
    <message>
      <source>Of the count of crowns</source>
      <translation>树冠计数的精度</translation>
    </message>
    <message>
      <source>Of the figures for stems</source>
      <translation>林木指标的精度</translation>
    </message>
    <message>
      <source>Of the polygons, {invalid} were invalid and were repaired, {multipart} have several parts, and {overlapping} overlap another. Where they do, the smaller one counts.</source>
      <translation>多边形中有 {invalid} 个无效并已修复，{multipart} 个含多个部件，{overlapping} 个与其他多边形重叠。重叠处以较小者为准。</translation>
    </message>
    <message>
      <source>On places that were held out, {accuracy} of the crowns get the right class (macro-F1 {macro_f1}). Always saying the commonest class gets {commonest}. Each row below is a labelled class, and each column what it was taken for.
{confusion}</source>
      <translation>在留出的地点上，{accuracy} 的树冠类别正确（宏平均 F1 {macro_f1}）。若一律判为最常见的类别，正确率为 {commonest}。下表每行为标注类别，每列为判定类别。
{confusion}</translation>
    </message>
    <message>
      <source>On {tiles} held-out tiles its mIoU is {miou}, and that of {start} is {start_miou}.</source>
      <translation>在 {tiles} 个留出瓦片上，其 mIoU 为 {miou}，{start} 的为 {start_miou}。</translation>
    </message>
    <message>
      <source>One flight has it in deep shadow.</source>
      <translation>在其中一期影像中，它处于浓重阴影里。</translation>
    </message>
    <message>
      <source>One flight is blurred here.</source>
      <translation>其中一期影像在此处模糊。</translation>
    </message>
    <message>
      <source>One of these has several parts, which a merge would lose. Redraw it instead.</source>
      <translation>其中一个树冠含多个部件，合并会使其丢失。请改用“重绘”。</translation>
    </message>
    <message>
      <source>Only estimate the time</source>
      <translation>仅估算时间</translation>
    </message>
    <message>
      <source>Only one of {old} and {new} has a coordinate system. Georeference the other one.</source>
      <translation>{old} 和 {new} 中只有一个有坐标系。请对另一个进行地理配准。</translation>
    </message>
    <message>
      <source>Only {count} field plots can be used, and {least} are needed to know the error. So there are no figures for stems. Measure more plots, in all kinds of stand.</source>
      <translation>只有 {count} 块实测样地可用，而估计误差需要 {least} 块，因此不提供林木指标。请在各类林分中多测一些样地。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a file</source>
      <translation>打开文件</translation>
    </message>
    <message>
      <source>Open a model file</source>
      <translation>打开模型文件</translation>
    </message>
    <message>
      <source>Open an orthophoto…</source>
      <translation>打开正射影像…</translation>
    </message>
    <message>
      <source>Open matches.gpkg to see each one.</source>
      <translation>打开 matches.gpkg 可逐个查看。</translation>
    </message>
    <message>
      <source>Open the report</source>
      <translation>打开报告</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>正射影像</translation>
    </message>
    <message>
      <source>Orthophotos</source>
      <translation>正射影像</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>其他</translation>
    </message>
    <message>
      <source>Other training labels</source>
      <translation>其他训练标注</translation>
    </message>
    <message>
      <source>Other ways</source>
      <translation>其他方式</translation>
    </message>
    <message>
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <source>Output folder</source>
      <translation>输出文件夹</translation>
    </message>
    <message>
      <source>Over {folds} folds the mIoU is {mean} ± {deviation}.</source>
      <translation>{folds} 折的 mIoU 为 {mean} ± {deviation}。</translation>
    </message>
    <message>
      <source>Overall accuracy</source>
      <translation>总体精度</translation>
    </message>
    <message>
      <source>Overall accuracy (%)</source>
      <translation>总体精度（%）</translation>
    </message>
    <message>
      <source>Overlap (pixels)</source>
      <translation>重叠（像素）</translation>
    </message>
    <message>
      <source>Page Down and Page Up go to the next group and the one before</source>
      <translation>Page Down 和 Page Up 分别转到下一组和上一组</translation>
    </message>
    <message>
      <source>Part of {name} could not be fetched. Check the connection and that the layer shows there, and start again: what has arrived is kept.</source>
      <translation>{name} 有一部分未能获取。请检查网络连接，并确认图层在该处能显示，然后重新开始：已获取的部分会保留。</translation>
    </message>
    <message>
      <source>Patch size (pixels)</source>
      <translation>图块大小（像素）</translation>
    </message>
    <message>
      <source>Pixel size on the ground (m)</source>
      <translation>像元地面大小（m）</translation>
    </message>
    <message>
      <source>Pixels</source>
      <translation>像元</translation>
    </message>
    <message>
      <source>Pixels without a label or off the map do not count. The ground between reference crowns counts as bare only in the plots, or in areas marked complete.</source>
      <translation>无标注或位于地图外的像元不计。参考树冠之间的地面，仅在样地内或标记为已全部标注的区域内才算作无树。</translation>
    </message>
    <message>
      <source>Pixels: mIoU {miou}, macro-F1 {macro_f1}, accuracy {accuracy}.</source>
      <translation>像元：mIoU {miou}，宏平均 F1 {macro_f1}，总体精度 {accuracy}。</translation>
    </message>
    <message>
      <source>Plot radius (m)</source>
      <translation>样地半径（m）</translation>
    </message>
    <message>
      <source>Plots</source>
      <translation>样地</translation>
    </message>
    <message>
      <source>Point at a wrong picture and press its digit, or click to leave it out. A right click shows it on the map.</source>
      <translation>指向判错的图片并按对应的数字键，或单击将其排除。右键单击可在地图上显示。</translation>
    </message>
    <message>
      <source>Point cloud</source>
      <translation>点云</translation>
    </message>
    <message>
      <source>Point clouds need further libraries. In QGIS, run this once from the MonoCrown panel, which fetches them. In your own Python, install monocrown with its extra named cloud.</source>
      <translation>点云需要额外的库。在 QGIS 中请从 MonoCrown 面板运行一次，面板会下载它们。若使用自己的 Python，请安装 monocrown 及其名为 cloud 的附加项。</translation>
    </message>
    <message>
      <source>Point {sample_id}: what lies under the cross?</source>
      <translation>样点 {sample_id}：十字下是什么？</translation>
    </message>
    <message>
      <source>Point {sample_id}: {first_by} says {first}, and {second_by} says {second}. Which class is right?</source>
      <translation>样点 {sample_id}：{first_by} 判为 {first}，{second_by} 判为 {second}。哪个类别正确？</translation>
    </message>
    <message>
      <source>Points drawn</source>
      <translation>抽取样点数</translation>
    </message>
    <message>
      <source>Points labelled</source>
      <translation>已标注样点数</translation>
    </message>
    <message>
      <source>Points of {path} lie off this map. It was drawn on {name}: assess that one.</source>
      <translation>{path} 中有样点位于此地图之外。该样本抽自 {name}：请评价那幅地图。</translation>
    </message>
    <message>
      <source>Points of {path} were moved or added, so it is no longer a random sample. Put them back: the same seed draws the same points.</source>
      <translation>{path} 中有样点被移动或添加，已不再是随机样本。请将其复原：相同的随机种子会抽出相同的样点。</translation>
    </message>
    <message>
      <source>Polygons in which every tree has its crown, so the rest is no tree. Those marked in a review count anyway.</source>
      <translation>其中每棵树都有树冠的多边形，其余部分即为无树。核查时标记的区域始终计入。</translation>
    </message>
    <message>
      <source>Polygons or points with a species.</source>
      <translation>带树种的多边形或点。</translation>
    </message>
    <message>
      <source>Polygons to map, in any coordinate system. Without them the whole image is mapped.</source>
      <translation>要制图的多边形，坐标系不限。不指定则对整幅影像制图。</translation>
    </message>
    <message>
      <source>Polygons to score in. The reference must hold every tree there.</source>
      <translation>评分范围的多边形。参考数据须包含其中所有树木。</translation>
    </message>
    <message>
      <source>Polygons with one name are one stand. By default each polygon is its own.</source>
      <translation>同名的多边形属于同一小班。默认每个多边形各为一个小班。</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>精度</translation>
    </message>
    <message>
      <source>Predicted crowns, a species raster, a map's folder, or a labelled cloud.</source>
      <translation>预测的树冠、树种栅格、地图文件夹或带标签的点云。</translation>
    </message>
    <message>
      <source>Predicted, least sure first</source>
      <translation>预测结果，最不确定的优先</translation>
    </message>
    <message>
      <source>Predicted, surest first</source>
      <translation>预测结果，最确定的优先</translation>
    </message>
    <message>
      <source>Prepare an offline bundle…</source>
      <translation>准备离线包…</translation>
    </message>
    <message>
      <source>Prepare the delivery</source>
      <translation>准备交付</translation>
    </message>
    <message>
      <source>Preparing the libraries</source>
      <translation>正在准备程序库</translation>
    </message>
    <message>
      <source>Press / and type a name</source>
      <translation>按 / 并输入名称</translation>
    </message>
    <message>
      <source>Print layout</source>
      <translation>打印布局</translation>
    </message>
    <message>
      <source>Prints the versions and the device, and tests the engine on that device.</source>
      <translation>显示版本和设备，并在该设备上测试引擎。</translation>
    </message>
    <message>
      <source>Producer's accuracy (%)</source>
      <translation>生产者精度（%）</translation>
    </message>
    <message>
      <source>Proposed: {change}</source>
      <translation>建议：{change}</translation>
    </message>
    <message>
      <source>Puts the crowns, tree tops, stands, gaps, rasters, tables and report into one folder or zip file for a client, as the map is now.</source>
      <translation>按地图的当前状态，将树冠、树顶点、小班、林窗、栅格、表格和报告放入一个文件夹或 zip 文件，供交付委托方。</translation>
    </message>
    <message>
      <source>PyTorch's builds (the folder that holds cpu and cu130)</source>
      <translation>PyTorch 的各版本（含 cpu 和 cu130 的文件夹）</translation>
    </message>
    <message>
      <source>Python itself (python-build-standalone's releases)</source>
      <translation>Python 本身（python-build-standalone 的发行版）</translation>
    </message>
    <message>
      <source>Python packages (an index that ends in /simple)</source>
      <translation>Python 软件包（以 /simple 结尾的索引）</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>Rare species first</source>
      <translation>稀有树种优先</translation>
    </message>
    <message>
      <source>Reading the cloud</source>
      <translation>正在读取点云</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>正在读取名录…</translation>
    </message>
    <message>
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <source>Receives report.html, areas.csv and the error matrix.</source>
      <translation>用于保存 report.html、areas.csv 和误差矩阵。</translation>
    </message>
    <message>
      <source>Receives report.html, the tables and matches.gpkg.</source>
      <translation>用于保存 report.html、各表格和 matches.gpkg。</translation>
    </message>
    <message>
      <source>Receives species.tif, confidence.tif, crowns.gpkg and run.json.</source>
      <translation>用于保存 species.tif、confidence.tif、crowns.gpkg 和 run.json。</translation>
    </message>
    <message>
      <source>Receives stands.csv, stands.xlsx, stands.gpkg and report.html.</source>
      <translation>用于保存 stands.csv、stands.xlsx、stands.gpkg 和 report.html。</translation>
    </message>
    <message>
      <source>Receives the new flight's map and changes.gpkg.</source>
      <translation>用于保存新一期的地图和 changes.gpkg。</translation>
    </message>
    <message>
      <source>Receives trees.laz, stems.gpkg and crowns.gpkg.</source>
      <translation>用于存放 trees.laz、stems.gpkg 和 crowns.gpkg。</translation>
    </message>
    <message>
      <source>Recipe</source>
      <translation>训练方案</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redoing…</source>
      <translation>正在重做…</translation>
    </message>
    <message>
      <source>Redone.</source>
      <translation>已重做。</translation>
    </message>
    <message>
      <source>Redraw</source>
      <translation>重绘</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>参考数据</translation>
    </message>
    <message>
      <source>Reference / map</source>
      <translation>参考 / 地图</translation>
    </message>
    <message>
      <source>Reference field</source>
      <translation>参考字段</translation>
    </message>
    <message>
      <source>Reference pixels</source>
      <translation>参考像元</translation>
    </message>
    <message>
      <source>Reference trees not scored</source>
      <translation>未评分的参考树木</translation>
    </message>
    <message>
      <source>Region</source>
      <translation>区域</translation>
    </message>
    <message>
      <source>Reject: this is not a tree</source>
      <translation>剔除：这不是树</translation>
    </message>
    <message>
      <source>Rejected as no tree, and left out</source>
      <translation>判为非树木而剔除，不计入</translation>
    </message>
    <message>
      <source>Remove the engine from {path}? Your maps, labels and models stay.</source>
      <translation>从 {path} 移除引擎？您的地图、标注和模型会保留。</translation>
    </message>
    <message>
      <source>Remove the engine…</source>
      <translation>移除引擎…</translation>
    </message>
    <message>
      <source>Removed (%)</source>
      <translation>消失率（%）</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Report date</source>
      <translation>报告日期</translation>
    </message>
    <message>
      <source>Report details</source>
      <translation>报告信息</translation>
    </message>
    <message>
      <source>Report folder</source>
      <translation>报告文件夹</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>核查</translation>
    </message>
    <message>
      <source>Review the changes</source>
      <translation>核查变化</translation>
    </message>
    <message>
      <source>Review the crowns</source>
      <translation>核查树冠</translation>
    </message>
    <message>
      <source>Reviewed (%)</source>
      <translation>已核查（%）</translation>
    </message>
    <message>
      <source>Reviewed crowns</source>
      <translation>已核查树冠</translation>
    </message>
    <message>
      <source>Row {row} of {path} gives the code {code} to a second class. Make the codes differ.</source>
      <translation>{path} 第 {row} 行将代码 {code} 重复用于另一类别。请使用不同的代码。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has more cells than the header. Put text with separators in quotes.</source>
      <translation>{path} 第 {row} 行的单元格多于表头。请给含分隔符的文本加上英文引号。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the colour {value}. Write it as #rrggbb or an English name, or leave it empty.</source>
      <translation>{path} 第 {row} 行的颜色为 {value}。请写成 #rrggbb 或英文名称，或者留空。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has the id {value}. Give each row its own whole number, 0 to 255.</source>
      <translation>{path} 第 {row} 行的 id 为 {value}。请为每行指定一个不重复的整数（0 到 255）。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} under cover. Write yes or no.</source>
      <translation>{path} 第 {row} 行的 cover 列为 {value}。请填写 yes 或 no。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value} where a number belongs. Write it without a unit, such as 12.5.</source>
      <translation>{path} 第 {row} 行应填数字处为 {value}。请勿带单位，如 12.5。</translation>
    </message>
    <message>
      <source>Row {row} of {path} has {value}, in which the comma could mark decimals or thousands. Write that column with a decimal point and no other marks.</source>
      <translation>{path} 第 {row} 行为 {value}，其中的逗号既可能是小数点，也可能是千位分隔符。请在该列只用小数点“.”，不加其他符号。</translation>
    </message>
    <message>
      <source>Row {row} of {path} names {value}, which is no class of the tiles, while {code} is in no row. Correct the spelling, or add a row for {code}.</source>
      <translation>{path} 第 {row} 行的 {value} 不是瓦片中的类别，而 {code} 未出现在任何一行。请更正拼写，或为 {code} 添加一行。</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a class under from and one group under to. Complete it, and list each class once.</source>
      <translation>{path} 第 {row} 行须在 from 列填类别，在 to 列填一个组。请补全，每个类别只列一次。</translation>
    </message>
    <message>
      <source>Row {row} of {path} needs a species, a figure (volume, biomass or carbon), and the numbers a and b above 0. Complete it, and list each species once for each figure.</source>
      <translation>{path} 第 {row} 行需要树种、指标（volume、biomass 或 carbon）以及大于 0 的 a 和 b。请补全，且每个树种的每项指标只列一次。</translation>
    </message>
    <message>
      <source>Running the starting model</source>
      <translation>正在运行起始模型</translation>
    </message>
    <message>
      <source>Same</source>
      <translation>未变</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>样本</translation>
    </message>
    <message>
      <source>Sample points</source>
      <translation>样本点</translation>
    </message>
    <message>
      <source>Save the depth prior</source>
      <translation>保存深度先验</translation>
    </message>
    <message>
      <source>Save the model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <source>Save the model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <source>Saved for the {count} selected crowns.</source>
      <translation>已为所选的 {count} 个树冠保存。</translation>
    </message>
    <message>
      <source>Saved {count} crowns. Ctrl+Z takes the page back.</source>
      <translation>已保存 {count} 个树冠。按 Ctrl+Z 可撤销本页。</translation>
    </message>
    <message>
      <source>Saved. The Map tab now offers {name} for the next flight.</source>
      <translation>已保存。现在可在“制图”选项卡中选用 {name} 处理下次航拍。</translation>
    </message>
    <message>
      <source>Say how long training would take, and stop.</source>
      <translation>给出训练所需时间后即停止。</translation>
    </message>
    <message>
      <source>Say what a stem with each of these statuses is.</source>
      <translation>请说明每种状态分别表示样木的什么情况。</translation>
    </message>
    <message>
      <source>Scanned crowns</source>
      <translation>扫描树冠</translation>
    </message>
    <message>
      <source>Scanned stems</source>
      <translation>扫描树干</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>评分</translation>
    </message>
    <message>
      <source>Score a map</source>
      <translation>地图评分</translation>
    </message>
    <message>
      <source>Score as the NEON benchmark does</source>
      <translation>按 NEON 基准的方式评分</translation>
    </message>
    <message>
      <source>Scores of a map</source>
      <translation>地图评分结果</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>正在评分</translation>
    </message>
    <message>
      <source>Second</source>
      <translation>第二人</translation>
    </message>
    <message>
      <source>Second said</source>
      <translation>第二人判为</translation>
    </message>
    <message>
      <source>See the cautions under Accuracy.</source>
      <translation>请参阅“精度”下的注意事项。</translation>
    </message>
    <message>
      <source>Select the polygons to map.</source>
      <translation>请选择要制图的多边形。</translation>
    </message>
    <message>
      <source>Selected features</source>
      <translation>选中的要素</translation>
    </message>
    <message>
      <source>Selection</source>
      <translation>所选</translation>
    </message>
    <message>
      <source>Separating the trees</source>
      <translation>正在分割单木</translation>
    </message>
    <message>
      <source>Set up the engine</source>
      <translation>安装引擎</translation>
    </message>
    <message>
      <source>Set up the engine first, on the Set-up tab.</source>
      <translation>请先在“安装”选项卡中安装引擎。</translation>
    </message>
    <message>
      <source>Set-up</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Setting up Python</source>
      <translation>正在安装 Python</translation>
    </message>
    <message>
      <source>Settle which trees died, are gone or are new</source>
      <translation>判定哪些树枯死、消失或新增</translation>
    </message>
    <message>
      <source>Show our agreement, and settle disputes</source>
      <translation>显示两人的一致率，并裁定分歧</translation>
    </message>
    <message>
      <source>Show the crowns that look like this one in the gallery</source>
      <translation>在图库中显示与此相似的树冠</translation>
    </message>
    <message>
      <source>Similar</source>
      <translation>相似</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>调查地点</translation>
    </message>
    <message>
      <source>Size of the pictures</source>
      <translation>图片大小</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <source>Small-crown IoU</source>
      <translation>小树冠 IoU</translation>
    </message>
    <message>
      <source>Smaller</source>
      <translation>较小</translation>
    </message>
    <message>
      <source>Smaller openings in the canopy do not count as gaps.</source>
      <translation>小于此面积的冠层空隙不算林窗。</translation>
    </message>
    <message>
      <source>Smallest gap (square metres)</source>
      <translation>最小林窗（平方米）</translation>
    </message>
    <message>
      <source>So many trees look changed that it may be the season.</source>
      <translation>看似有变化的树很多，可能是季节所致。</translation>
    </message>
    <message>
      <source>Some changes were skipped. Press Skip to go through them.</source>
      <translation>有些变化被跳过了。点击“跳过”可逐个查看。</translation>
    </message>
    <message>
      <source>Some crowns have a species. Next, press Learn in the review to name the rest.</source>
      <translation>部分树冠已有树种。下一步：在核查中点击学习，判定其余树冠。</translation>
    </message>
    <message>
      <source>Some points were skipped. Go back to label them.</source>
      <translation>有些样点被跳过。请返回标注。</translation>
    </message>
    <message>
      <source>Species</source>
      <translation>树种</translation>
    </message>
    <message>
      <source>Species column</source>
      <translation>树种列</translation>
    </message>
    <message>
      <source>Species field</source>
      <translation>树种字段</translation>
    </message>
    <message>
      <source>Species list</source>
      <translation>树种名录</translation>
    </message>
    <message>
      <source>Species map</source>
      <translation>树种分布图</translation>
    </message>
    <message>
      <source>Species right</source>
      <translation>树种正确率</translation>
    </message>
    <message>
      <source>Species unknown</source>
      <translation>树种未知</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>分割</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>小班</translation>
    </message>
    <message>
      <source>Stand name field</source>
      <translation>小班名称字段</translation>
    </message>
    <message>
      <source>Stand report</source>
      <translation>小班报告</translation>
    </message>
    <message>
      <source>Stand table</source>
      <translation>小班统计表</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>小班</translation>
    </message>
    <message>
      <source>Start reviewing</source>
      <translation>开始核查</translation>
    </message>
    <message>
      <source>Starter: trees and dead trees, no species</source>
      <translation>入门模型：活立木和枯立木，不分树种</translation>
    </message>
    <message>
      <source>Starting model</source>
      <translation>起始模型</translation>
    </message>
    <message>
      <source>Starting the engine</source>
      <translation>正在启动引擎</translation>
    </message>
    <message>
      <source>Status of the species</source>
      <translation>树种核查状态</translation>
    </message>
    <message>
      <source>Stems</source>
      <translation>样木</translation>
    </message>
    <message>
      <source>Stems per ha</source>
      <translation>每公顷株数</translation>
    </message>
    <message>
      <source>Stems per hectare by stem diameter (cm), in all stands</source>
      <translation>所有小班按胸径（cm）统计的每公顷株数</translation>
    </message>
    <message>
      <source>Step {step} of {steps}</source>
      <translation>第 {step} 步，共 {steps} 步</translation>
    </message>
    <message>
      <source>Step {step} of {steps}: validation mIoU {miou:.3f}.</source>
      <translation>第 {step} 步，共 {steps} 步：验证 mIoU {miou:.3f}。</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>步数</translation>
    </message>
    <message>
      <source>Strata</source>
      <translation>分层</translation>
    </message>
    <message>
      <source>Stratum</source>
      <translation>层</translation>
    </message>
    <message>
      <source>Such as EPSG:25832. By default the map's. A KMZ is always in WGS 84.</source>
      <translation>如 EPSG:25832。默认与地图相同。KMZ 始终使用 WGS 84。</translation>
    </message>
    <message>
      <source>Such as EPSG:32617, if the file does not name it.</source>
      <translation>例如 EPSG:32617，用于文件未注明坐标系时。</translation>
    </message>
    <message>
      <source>Summing the stands</source>
      <translation>正在汇总小班</translation>
    </message>
    <message>
      <source>Sums the visible crowns and the gaps by stand and species, as CSV, xlsx, layers and a report. With field plots it adds stems, basal area and volume, each with its error.</source>
      <translation>按小班和树种汇总可见树冠和林窗，输出 CSV、xlsx、图层和报告。有实测样地时，还会给出株数、胸高断面积和蓄积量及各自的误差。</translation>
    </message>
    <message>
      <source>Sweep the map</source>
      <translation>逐带扫图</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <source>Take back the last step, even one from another day</source>
      <translation>撤销上一步，即使不是当天的操作</translation>
    </message>
    <message>
      <source>Take in a colleague's reviewed crowns</source>
      <translation>导入同事核查过的树冠</translation>
    </message>
    <message>
      <source>Taught model</source>
      <translation>学习所得模型</translation>
    </message>
    <message>
      <source>Taught {species} conditions from {crowns} crowns. The model is {path}.</source>
      <translation>已从 {crowns} 个树冠学习 {species} 种健康状况。模型为 {path}。</translation>
    </message>
    <message>
      <source>Taught {species} species from {crowns} crowns. The model is {path}.</source>
      <translation>已从 {crowns} 个树冠学习 {species} 个树种。模型为 {path}。</translation>
    </message>
    <message>
      <source>Teach species</source>
      <translation>学习树种</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>地形模型</translation>
    </message>
    <message>
      <source>Test the engine, and copy a report for a bug tracker</source>
      <translation>测试引擎，并复制报告以便反馈问题</translation>
    </message>
    <message>
      <source>That is {change} percentage points since the last round.</source>
      <translation>与上一轮相比变化了 {change} 个百分点。</translation>
    </message>
    <message>
      <source>That outline is not on the current crown. Use Draw for a new one.</source>
      <translation>该轮廓不在当前树冠上。要新建树冠，请用“绘制”。</translation>
    </message>
    <message>
      <source>That outline is too small, or lies on crowns that were reviewed. Change those first.</source>
      <translation>该轮廓太小，或位于已核查的树冠上。请先修改那些树冠。</translation>
    </message>
    <message>
      <source>That review is of another flight. Press “Follow the trees” to carry its trees and labels over to this orthophoto, in a new map.</source>
      <translation>该核查结果属于另一期影像。点击“追踪树木”，可将其树木和标注转到此正射影像上，生成新地图。</translation>
    </message>
    <message>
      <source>That step was passed over: the map has been changed in another way since.</source>
      <translation>已跳过该步：此后地图已通过其他方式更改。</translation>
    </message>
    <message>
      <source>The GPU ran short of memory, so it now takes {count} at a time.</source>
      <translation>GPU 显存不足，现改为每次处理 {count} 个。</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because CUDA {cuda} does not start with its driver, {driver}. Update the driver, and restart the computer.</source>
      <translation>未使用 GPU {name}，因为 CUDA {cuda} 无法在其驱动程序 {driver} 下启动。请更新驱动程序并重启电脑。</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because it is too old for CUDA {cuda}. Press Check and repair, or install the cu126 build of torch.</source>
      <translation>未使用 GPU {name}，因为它太旧，不支持 CUDA {cuda}。请点击“检查并修复”，或安装 cu126 版的 torch。</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the engine was set up without its libraries. Press Check and repair, or install a CUDA build of torch.</source>
      <translation>未使用 GPU {name}，因为安装引擎时未装其程序库。请点击“检查并修复”，或安装 CUDA 版的 torch。</translation>
    </message>
    <message>
      <source>The GPU {name} is not used, because the variable CUDA_VISIBLE_DEVICES hides it. Unset that.</source>
      <translation>未使用 GPU {name}，因为变量 CUDA_VISIBLE_DEVICES 将其隐藏。请清除该变量。</translation>
    </message>
    <message>
      <source>The GPU's libraries could not be fetched from PyTorch's own server, so the CPU is used. Allow that server in the firewall, and press Check and repair.</source>
      <translation>无法从 PyTorch 官方服务器下载 GPU 程序库，已改用 CPU。请在防火墙中允许该服务器，然后点击“检查并修复”。</translation>
    </message>
    <message>
      <source>The area is marked as completely labelled.</source>
      <translation>该区域已标记为已全部标注。</translation>
    </message>
    <message>
      <source>The bands are {value}. Give red, green and blue as three different numbers from 1 to {count}, such as 3,2,1.</source>
      <translation>波段为 {value}。请用 1 到 {count} 之间三个不同的数字指定红、绿、蓝，如 3,2,1。</translation>
    </message>
    <message>
      <source>The bundle is {path}. Copy that folder to the other computer.</source>
      <translation>离线包为 {path}。请将该文件夹复制到另一台电脑。</translation>
    </message>
    <message>
      <source>The canopy's area by class on the whole map, corrected by the sample, with its 95 % interval.</source>
      <translation>全图各类别的林冠面积，经样本校正，附 95 % 置信区间。</translation>
    </message>
    <message>
      <source>The change shown is right</source>
      <translation>所示变化正确</translation>
    </message>
    <message>
      <source>The changes are those since the earlier flight.</source>
      <translation>所列变化均相对于前期影像。</translation>
    </message>
    <message>
      <source>The client's coordinate system</source>
      <translation>委托方的坐标系</translation>
    </message>
    <message>
      <source>The cloud has no coordinate system, so the layers have its local coordinates, in {unit}. If it has one, give it under “Coordinate system”.</source>
      <translation>点云没有坐标系，因此图层使用其局部坐标，单位为 {unit}。如有坐标系，请在“坐标系”中指定。</translation>
    </message>
    <message>
      <source>The cloud holds no ground, so heights are measured from the feet of the stems.</source>
      <translation>点云中没有地面，因此高度从树干基部量起。</translation>
    </message>
    <message>
      <source>The codes alive and dead must stay. You can change their names.</source>
      <translation>代码 alive 和 dead 必须保留。您可以修改其名称。</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Add a new class instead.</source>
      <translation>代码 tree 和 unknown 表示未指定树种。请改为添加新类别。</translation>
    </message>
    <message>
      <source>The codes tree and unknown mean that no species is given. Label those crowns instead.</source>
      <translation>代码 tree 和 unknown 表示未指定树种。请改为标注这些树冠。</translation>
    </message>
    <message>
      <source>The colour images that show the crowns.</source>
      <translation>显示这些树冠的彩色影像。</translation>
    </message>
    <message>
      <source>The column {name} of {path} differs in every row, so it names trees and not species. Give the right heading under “Species column”.</source>
      <translation>{path} 的 {name} 列每行都不同，因此是树木编号而非树种。请在“树种列”中填写正确的列名。</translation>
    </message>
    <message>
      <source>The composition is by the crown area of living trees with a species, rounded by largest remainders.</source>
      <translation>树种组成按已定树种的活立木树冠面积计算，用最大余数法取整。</translation>
    </message>
    <message>
      <source>The coordinates of {path} do not fit its coordinate system. Assign it the right one.</source>
      <translation>{path} 的坐标与其坐标系不符。请为其指定正确的坐标系。</translation>
    </message>
    <message>
      <source>The count of crowns was not checked.</source>
      <translation>树冠计数未经检验。</translation>
    </message>
    <message>
      <source>The crown before</source>
      <translation>上一个树冠</translation>
    </message>
    <message>
      <source>The crown size is {value}. Give auto, smaller, usual, larger, or a width from {minimum} to {maximum} metres.</source>
      <translation>树冠大小为 {value}。请指定 auto、smaller、usual、larger，或 {minimum} 到 {maximum} 米之间的宽度。</translation>
    </message>
    <message>
      <source>The crowns of the earlier flight, or their folder.</source>
      <translation>前期的树冠，或其所在文件夹。</translation>
    </message>
    <message>
      <source>The crowns of this stand are unlike those of every plot, so its figures may be further off than their intervals say.</source>
      <translation>此小班的树冠与所有样地都不相似，其数字的偏差可能超出所给区间。</translation>
    </message>
    <message>
      <source>The crowns of {path} lie outside this map.</source>
      <translation>{path} 的树冠位于此地图之外。</translation>
    </message>
    <message>
      <source>The crowns were outlined on {day} with the model “{model}” ({hash}), at a resolution of {gsd} m, on the orthophoto “{image}”.</source>
      <translation>树冠于 {day} 由模型“{model}”（{hash}）以 {gsd} m 的分辨率在正射影像“{image}”上勾绘。</translation>
    </message>
    <message>
      <source>The crowns' layer names these models: {models}.</source>
      <translation>树冠图层中记录了这些模型：{models}。</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds no history and no reviewers' names.</source>
      <translation>交付成果为 {path}。其中不含历史记录和核查人姓名。</translation>
    </message>
    <message>
      <source>The delivery is {path}. It holds the history and the reviewers' names.</source>
      <translation>交付成果为 {path}。其中含有历史记录和核查人姓名。</translation>
    </message>
    <message>
      <source>The device {device} cannot be used ({reason}). Set “Device” to auto or cpu, or update the graphics driver.</source>
      <translation>无法使用设备 {device}（{reason}）。请将“设备”设为 auto 或 cpu，或更新显卡驱动。</translation>
    </message>
    <message>
      <source>The diameters in {path} run from {least} to {most} cm, which cannot be right. Put their unit into the heading, as in dbh (mm), and check for typing errors.</source>
      <translation>{path} 中的胸径从 {least} 到 {most} cm，不可能正确。请在列名中注明单位，如 dbh (mm)，并检查有无录入错误。</translation>
    </message>
    <message>
      <source>The drive of {path} is full. Free some space and start again: a map goes on where it stopped.</source>
      <translation>{path} 所在磁盘已满。请释放空间后重新开始：制图会从中断处继续。</translation>
    </message>
    <message>
      <source>The earlier map did not cover this ground.</source>
      <translation>前期地图未覆盖此处。</translation>
    </message>
    <message>
      <source>The earlier map was made on {name}, which is no longer there. Give that file under “Earlier orthophoto”.</source>
      <translation>前期地图基于 {name} 制作，但该文件已不在原处。请在“前期正射影像”中指定。</translation>
    </message>
    <message>
      <source>The engine is not set up, or needs an update. Open the Set-up tab of the MonoCrown panel.</source>
      <translation>引擎尚未安装或需要更新。请打开 MonoCrown 面板的“安装”选项卡。</translation>
    </message>
    <message>
      <source>The engine is ready, in {path}.</source>
      <translation>引擎已就绪，位于 {path}。</translation>
    </message>
    <message>
      <source>The engine runs in {path}.</source>
      <translation>引擎在 {path} 中运行。</translation>
    </message>
    <message>
      <source>The engine stopped unexpectedly ({reason}). Your layers are unchanged. Try again; if it repeats, report it with the Diagnostics of the Set-up tab.</source>
      <translation>引擎意外停止（{reason}）。您的图层未改变。请重试；如再次出现，请附上“安装”选项卡中的“诊断”结果进行反馈。</translation>
    </message>
    <message>
      <source>The engine works on {device} in {precision}: {seconds} s for a window.</source>
      <translation>引擎可在 {device} 上以 {precision} 运行：每个窗口 {seconds} 秒。</translation>
    </message>
    <message>
      <source>The engine's libraries need a recent Microsoft Visual C++ Redistributable (x64), which this computer lacks. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, which may need an administrator, and start the set-up again.</source>
      <translation>引擎的库需要较新的 Microsoft Visual C++ Redistributable (x64)，本机尚未安装。请从 https://aka.ms/vs/17/release/vc_redist.x64.exe 安装（可能需要管理员权限），然后重新开始安装引擎。</translation>
    </message>
    <message>
      <source>The engine's libraries need macOS 14 or later on Apple silicon. Update macOS, or use another computer.</source>
      <translation>引擎所需的库要求 Apple 芯片上的 macOS 14 或更高版本。请升级 macOS，或换用其他计算机。</translation>
    </message>
    <message>
      <source>The equations in {path} need heights, and fewer than {limit} stems have one. Measure more heights, or use equations without c.</source>
      <translation>{path} 中的方程需要树高，而有树高的样木不足 {limit} 株。请多测树高，或使用不含 c 的方程。</translation>
    </message>
    <message>
      <source>The estimators are those of Olofsson et al. (2014), in the general form of Stehman (2014). Intervals assume a normal distribution, and do not cover the interpreters' own errors.</source>
      <translation>估计量采用 Olofsson 等（2014）的方法，取 Stehman（2014）的一般形式。置信区间假定正态分布，不含判读员自身的误差。</translation>
    </message>
    <message>
      <source>The field that holds each point's true class.</source>
      <translation>存放各样点真实类别的字段。</translation>
    </message>
    <message>
      <source>The field that holds the species code.</source>
      <translation>存放树种代码的字段。</translation>
    </message>
    <message>
      <source>The figures for stems are of living trees, and are calibrated on {count} field plots.</source>
      <translation>林木指标针对活立木，并已用 {count} 块实测样地校准。</translation>
    </message>
    <message>
      <source>The figures for stems follow the semi-individual tree crown approach of Breidenbach et al. (2010): the crowns stand for all the stems under them, hidden ones too. They hold for stems as thick as those measured in the plots, which start at {dbh} cm at breast height. The intervals come from the plots that were left out, and assume that the plots are typical of the stands.</source>
      <translation>林木指标采用 Breidenbach et al. (2010) 的半单木树冠法：每个树冠代表其下的所有林木，包括被遮挡的。这些指标适用于与样地实测样木粗细相当的林木，起测胸径为 {dbh} cm。区间由留出的样地得出，并假定样地对各小班具有代表性。</translation>
    </message>
    <message>
      <source>The file to write (.gpkg).</source>
      <translation>输出文件（.gpkg）。</translation>
    </message>
    <message>
      <source>The file to write (.gpkg, .geojson or .fgb).</source>
      <translation>输出文件（.gpkg、.geojson 或 .fgb）。</translation>
    </message>
    <message>
      <source>The flights could not be aligned here.</source>
      <translation>两期影像在此处无法配准。</translation>
    </message>
    <message>
      <source>The fold to score on. With 0 all tiles are trained on, and none scored.</source>
      <translation>用于评分的折。设为 0 则全部瓦片用于训练，不评分。</translation>
    </message>
    <message>
      <source>The ground in {path} lies about {offset} m from the terrain model {terrain}. Check that the two are not swapped, and bring them to one vertical datum and unit. A canopy height model needs no terrain model.</source>
      <translation>{path} 中的地面与地形模型 {terrain} 相差约 {offset} m。请检查两者是否颠倒，并统一高程基准和单位。冠层高度模型不需要地形模型。</translation>
    </message>
    <message>
      <source>The heading of the stem table's species column, if MonoCrown does not find it.</source>
      <translation>样木表中树种列的列名，仅在 MonoCrown 找不到时填写。</translation>
    </message>
    <message>
      <source>The heights seem shifted by {size} m against the image: they lie {east} m east and {north} m north of it. Crown heights may be wrong until the two are aligned.</source>
      <translation>高度数据相对影像似乎偏移了 {size} 米：向东 {east} 米，向北 {north} 米。两者对齐之前，树冠的高度可能有误。</translation>
    </message>
    <message>
      <source>The image's resolution is {image_cm} cm and the model was trained at {model_cm} cm. Expect missed crowns and wrong species.</source>
      <translation>影像分辨率为 {image_cm} 厘米，而模型按 {model_cm} 厘米训练。可能出现树冠漏检和树种错误。</translation>
    </message>
    <message>
      <source>The image's {image_cm} cm pixels are averaged to the model's resolution of {model_cm} cm. A model trained at a finer resolution could use their detail.</source>
      <translation>影像 {image_cm} 厘米的像元会取平均，降至模型的分辨率 {model_cm} 厘米。按更高分辨率训练的模型才能利用其细节。</translation>
    </message>
    <message>
      <source>The imagery has {image_cm} cm and this set {tiles_cm} cm, so fine detail is lost. Export into an empty folder to keep it.</source>
      <translation>影像分辨率为 {image_cm} cm，而此瓦片集为 {tiles_cm} cm，细节会丢失。导出到空文件夹可保留细节。</translation>
    </message>
    <message>
      <source>The imagery is scattered over {count} km², and one map spans at most {limit} km². Map the distant plots into folders of their own.</source>
      <translation>影像分散在 {count} km² 的范围内，而一幅地图最多跨 {limit} km²。请将相距较远的地块分别制图到各自的文件夹。</translation>
    </message>
    <message>
      <source>The images do not tell</source>
      <translation>从影像无法判断</translation>
    </message>
    <message>
      <source>The images have no georeferencing and no split, so the folds follow the order of their names. If neighbours fall in different folds, the scores are too high.</source>
      <translation>影像没有地理配准，也没有划分，因此按名称顺序分折。若相邻影像落入不同的折，评分会偏高。</translation>
    </message>
    <message>
      <source>The installer cannot be fetched through a SOCKS proxy, nor without it. Choose an HTTP proxy under Settings &gt; Options &gt; Network, or give a mirror on the Set-up tab.</source>
      <translation>无法通过 SOCKS 代理下载安装程序，不用代理也不行。请在“设置 &gt; 选项 &gt; 网络”中选择 HTTP 代理，或在“安装”选项卡中指定镜像。</translation>
    </message>
    <message>
      <source>The labelled points.</source>
      <translation>已标注的样点。</translation>
    </message>
    <message>
      <source>The labels give {count} conditions on the imagery. Label crowns of at least two. Dead trees count once there are {limit} of them.</source>
      <translation>影像范围内的标注只含 {count} 种健康状况。请至少标注两种状况的树冠。枯立木达到 {limit} 棵才计入。</translation>
    </message>
    <message>
      <source>The labels give {count} species on the imagery. Label crowns of at least two.</source>
      <translation>影像范围内的标注有 {count} 个树种。请至少标注两个树种的树冠。</translation>
    </message>
    <message>
      <source>The labels lie in too few places for four folds, and fill {count}. Label elsewhere too, or export smaller tiles.</source>
      <translation>标注地点太少，不够分四折，只够 {count} 折。请在别处也做标注，或导出更小的瓦片。</translation>
    </message>
    <message>
      <source>The layer has unsaved edits from QGIS's own tools. Save or discard them first.</source>
      <translation>图层有用 QGIS 自带工具所做的未保存编辑。请先保存或放弃。</translation>
    </message>
    <message>
      <source>The layer {name} is not a raster file. Export it as GeoTIFF.</source>
      <translation>图层 {name} 不是栅格文件。请将其导出为 GeoTIFF。</translation>
    </message>
    <message>
      <source>The line must run right across a crown, from outside to outside.</source>
      <translation>线必须完全穿过树冠，起点和终点都在树冠外。</translation>
    </message>
    <message>
      <source>The list has these codes: {codes}</source>
      <translation>列表中的代码为：{codes}</translation>
    </message>
    <message>
      <source>The loss stopped being a number at step {step}. Lower the “Learning rate”, or set “Number format” to fp32.</source>
      <translation>损失在第 {step} 步变为非数值。请降低“学习率”，或将“数值格式”设为 fp32。</translation>
    </message>
    <message>
      <source>The lowest values of {path} are about {lowest} m, so they look like elevations. Give a “Terrain model” too, or a canopy height model.</source>
      <translation>{path} 的最低值约为 {lowest} m，看起来是高程。请同时指定“地形模型”，或改用冠层高度模型。</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy as the sample corrects it:</source>
      <translation>主要树种，按经样本校正的林冠占比排列：</translation>
    </message>
    <message>
      <source>The main species, by their share of the canopy:</source>
      <translation>主要树种（按占冠层的比例）：</translation>
    </message>
    <message>
      <source>The map and the reference share no species code. Check the field and its spelling.</source>
      <translation>地图与参考数据没有相同的树种代码。请检查字段及其拼写。</translation>
    </message>
    <message>
      <source>The map has changed since the sample was drawn, at {count} of its points. The figures are for today's map on the {hectares} ha that were sampled. They are too high if it was corrected with the sample's points in view.</source>
      <translation>抽样后，地图在 {count} 个样点处有变化。各项数字针对抽样范围 {hectares} 公顷内的当前地图。若修改地图时看得到样点，数字会偏高。</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems that no much thicker neighbour overtops. The difference is {error} %.</source>
      <translation>地图在实测样地上有 {mapped} 个活树冠，样地内未被粗得多的邻木遮盖的活立木有 {counted} 株。两者相差 {error} %。</translation>
    </message>
    <message>
      <source>The map has {mapped} living crowns on the field plots, which have {counted} living stems, hidden ones included. The difference is {error} %.</source>
      <translation>地图在实测样地上有 {mapped} 个活树冠，样地内有 {counted} 株活立木（含被遮挡的）。两者相差 {error} %。</translation>
    </message>
    <message>
      <source>The map is hidden meanwhile, and never learns from these labels.</source>
      <translation>其间地图会隐藏，且绝不会从这些标注学习。</translation>
    </message>
    <message>
      <source>The map names no species, so these answers count as a tree: {codes}. Write no tree for any that is not one.</source>
      <translation>地图未区分树种，因此这些答案都算作树：{codes}。不是树的请写 no tree。</translation>
    </message>
    <message>
      <source>The map was in a temporary folder. It is now in {path}.</source>
      <translation>地图原在临时文件夹中，现已移至 {path}。</translation>
    </message>
    <message>
      <source>The map's accuracy is not assessed here.</source>
      <translation>此处未评价地图精度。</translation>
    </message>
    <message>
      <source>The mapped canopy's area by class, in all stands.</source>
      <translation>所有小班中图上冠层的分类别面积。</translation>
    </message>
    <message>
      <source>The masks hold only 0 and 255, so 255 is taken for tree.</source>
      <translation>掩膜只含 0 和 255，因此将 255 视为树木。</translation>
    </message>
    <message>
      <source>The masks hold the value {value}, which {path} lacks. Add its row.</source>
      <translation>掩膜含有值 {value}，而 {path} 中没有。请添加对应的行。</translation>
    </message>
    <message>
      <source>The model and the imagery disagree.</source>
      <translation>模型与影像不一致。</translation>
    </message>
    <message>
      <source>The model file to write (.safetensors).</source>
      <translation>输出的模型文件（.safetensors）。</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. Tested on places that it did not learn from, it names {accuracy} right.</source>
      <translation>模型已从 {count} 个树冠学习。在未参与学习的地点上检验，正确率为 {accuracy}。</translation>
    </message>
    <message>
      <source>The model has learnt from {count} crowns. To know how often it is right, label 20 or more, spread over the map.</source>
      <translation>模型已从 {count} 个树冠学习。要了解其正确率，请在全图分散标注至少 20 个。</translation>
    </message>
    <message>
      <source>The model is {path}.</source>
      <translation>模型为 {path}。</translation>
    </message>
    <message>
      <source>The model is {share} sure.</source>
      <translation>模型的把握为 {share}。</translation>
    </message>
    <message>
      <source>The model now outlines {after} of your {count} crowns right, and before it did {before}. Its F1 score on them rose from {f1_before} to {f1_after}. Each was checked with settings that were chosen without it.</source>
      <translation>在您的 {count} 个树冠中，模型现在能正确勾绘 {after} 个，此前为 {before} 个。其 F1 从 {f1_before} 升至 {f1_after}。检验每个树冠时，所用设置均是在不含该树冠的情况下选出的。</translation>
    </message>
    <message>
      <source>The model outlines {before} of your {count} crowns right, and no other setting does better on crowns that were left out of the choice. So the outlines stay as they are. Correct more of them, or train a model.</source>
      <translation>在您的 {count} 个树冠中，模型能正确勾绘 {before} 个；在未参与选择的树冠上，其他设置都不会更好。因此轮廓保持不变。请多更正一些轮廓，或训练模型。</translation>
    </message>
    <message>
      <source>The model runs on this computer's {device} (number format {precision}).</source>
      <translation>模型在本机的 {device} 上运行（数值格式 {precision}）。</translation>
    </message>
    <message>
      <source>The model that will find the crowns: starter, or a model file.</source>
      <translation>用于识别树冠的模型：starter 或模型文件。</translation>
    </message>
    <message>
      <source>The model to fine-tune and to compare with: starter, or your last.</source>
      <translation>要微调并与之比较的模型：starter 或您上次的模型。</translation>
    </message>
    <message>
      <source>The model was not saved ({reason}). Press Learn, and choose another place.</source>
      <translation>模型未保存（{reason}）。请点击“学习”，并另选位置。</translation>
    </message>
    <message>
      <source>The model {name} was not found. Give a model file, or one of: {bundled}.</source>
      <translation>未找到模型 {name}。请指定模型文件，或以下之一：{bundled}。</translation>
    </message>
    <message>
      <source>The network in {path} is damaged. Delete that folder, so that it is downloaded again.</source>
      <translation>{path} 中的神经网络已损坏。请删除该文件夹，以便重新下载。</translation>
    </message>
    <message>
      <source>The networks (Hugging Face)</source>
      <translation>神经网络（Hugging Face）</translation>
    </message>
    <message>
      <source>The new flight lies {shift_m} m from the old one ({shift_east_m} m east, {shift_north_m} m north). From place to place that differs by up to {shift_spread_m} m.</source>
      <translation>新一期影像相对前期偏移 {shift_m} m（向东 {shift_east_m} m，向北 {shift_north_m} m）。各处的偏移量最多相差 {shift_spread_m} m。</translation>
    </message>
    <message>
      <source>The next crown, without deciding</source>
      <translation>暂不判定，转到下一个树冠</translation>
    </message>
    <message>
      <source>The next point</source>
      <translation>下一个样点</translation>
    </message>
    <message>
      <source>The number of patches in one step of training.</source>
      <translation>每个训练步所用的图块数。</translation>
    </message>
    <message>
      <source>The numbers of the red, green and blue bands, such as 3,2,1. By default the file or its symbology says which they are.</source>
      <translation>红、绿、蓝波段的序号，如 3,2,1。默认由文件或其符号设置决定。</translation>
    </message>
    <message>
      <source>The outline is wrong. It is left out of learning until you redraw it</source>
      <translation>轮廓有误。重绘之前不用于学习</translation>
    </message>
    <message>
      <source>The overall accuracy is the share of the whole map that has the right class, by a sample of {count} points.</source>
      <translation>总体精度是全图中类别正确的比例，依据 {count} 个点的样本得出。</translation>
    </message>
    <message>
      <source>The overall accuracy is {value} ± {ci95} %, from {points} points.</source>
      <translation>根据 {points} 个样点，总体精度为 {value} ± {ci95}%。</translation>
    </message>
    <message>
      <source>The overlap is {value}. Give at most half a tile, {limit}.</source>
      <translation>重叠为 {value}。最多为瓦片的一半，即 {limit}。</translation>
    </message>
    <message>
      <source>The path {path} is too long for Windows. Choose a folder nearer the top of the drive.</source>
      <translation>路径 {path} 对 Windows 来说太长。请选择更靠近驱动器根目录的文件夹。</translation>
    </message>
    <message>
      <source>The pixels in {path} range from {finest} to {coarsest} m. Bring them to one size, or give the “Pixel size on the ground (m)” that counts.</source>
      <translation>{path} 中的像元大小从 {finest} 到 {coarsest} m 不等。请统一大小，或指定作为标准的“像元地面大小（m）”。</translation>
    </message>
    <message>
      <source>The pixels of {path} are {size} m wide, too coarse to show crowns. Use imagery of {limit} m or finer, or correct its coordinate system.</source>
      <translation>{path} 的像元宽 {size} 米，太粗，无法显示树冠。请使用 {limit} 米或更精细的影像，或更正其坐标系。</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} has no position. Give its coordinates, or remove the row.</source>
      <translation>{path} 第 {row} 行的样地没有位置。请填写其坐标，或删除该行。</translation>
    </message>
    <message>
      <source>The plot in row {row} of {path} is a point without a radius from 1 to 200 m. Add a column named radius, or give one “Plot radius (m)” for all.</source>
      <translation>{path} 第 {row} 行的样地是一个点，且没有 1 至 200 m 的半径。请添加名为 radius 的列，或统一指定“样地半径（m）”。</translation>
    </message>
    <message>
      <source>The point before</source>
      <translation>上一个样点</translation>
    </message>
    <message>
      <source>The polygons to classify.</source>
      <translation>要分类的多边形。</translation>
    </message>
    <message>
      <source>The prior to store in depth/. By default canopy.</source>
      <translation>要存入 depth/ 的先验。默认为 canopy。</translation>
    </message>
    <message>
      <source>The public network {name} could not be downloaded ({reason}). It is needed once: connect to the internet, check that huggingface.co is reachable, and try again.</source>
      <translation>无法下载公开的神经网络 {name}（{reason}）。只需下载一次：请连接互联网，确认能访问 huggingface.co，然后重试。</translation>
    </message>
    <message>
      <source>The reference marks no ground as bare, so the pixel measures cannot see false canopy. Under “Plots”, give the areas in which it holds every tree.</source>
      <translation>参考数据未标出任何无树地面，因此像元指标无法发现误判的林冠。请在“样地”中指定其包含全部树木的区域。</translation>
    </message>
    <message>
      <source>The reference's field of species codes. By default species, if it has one.</source>
      <translation>参考数据的树种代码字段。默认为 species（如有）。</translation>
    </message>
    <message>
      <source>The region lies outside {path}. Choose a region on the image, and check the coordinate systems of both.</source>
      <translation>区域位于 {path} 之外。请在影像上选择区域，并检查两者的坐标系。</translation>
    </message>
    <message>
      <source>The region of {name} is fetched first, so the time is not known.</source>
      <translation>须先获取 {name} 的该区域，因此无法估算时间。</translation>
    </message>
    <message>
      <source>The report is on the clipboard.</source>
      <translation>报告已复制到剪贴板。</translation>
    </message>
    <message>
      <source>The report is {path}.</source>
      <translation>报告为 {path}。</translation>
    </message>
    <message>
      <source>The report's map has no imagery. {path} is missing, or is too large to read without overviews. Put it back or build its overviews, and run this again.</source>
      <translation>报告中的地图没有影像。{path} 缺失，或因过大且没有金字塔而无法读取。请将其放回原处或构建金字塔，然后重新运行。</translation>
    </message>
    <message>
      <source>The review works on a copy. Your layer is not changed.</source>
      <translation>核查在副本上进行。您的图层不会改变。</translation>
    </message>
    <message>
      <source>The same number gives the same random choices again.</source>
      <translation>相同的数字会得到相同的随机结果。</translation>
    </message>
    <message>
      <source>The sample is labelled. Next, compare the map with it.</source>
      <translation>样本已标注完毕。下一步：将地图与样本比较。</translation>
    </message>
    <message>
      <source>The sample is taken to be random within each of the map's classes.</source>
      <translation>样本视为在地图各类别内随机抽取。</translation>
    </message>
    <message>
      <source>The sample is unfinished: {count} of {total} points have no label, or are labelled unknown. They lie in these classes of the map: {strata}.</source>
      <translation>样本尚未完成：{total} 个点中有 {count} 个没有标注或标为未知。它们位于地图的以下类别：{strata}。</translation>
    </message>
    <message>
      <source>The sample was drawn at random within each of the map's classes, with the seed {seed}.</source>
      <translation>样本在地图各类别内随机抽取，随机种子为 {seed}。</translation>
    </message>
    <message>
      <source>The set-up did not finish. What has arrived is kept.</source>
      <translation>安装未完成。已下载的部分会保留。</translation>
    </message>
    <message>
      <source>The set-up stopped ({reason}). Check the connection, and the proxy under Settings &gt; Options &gt; Network, or give download mirrors on the Set-up tab. Then start it again: what has arrived is kept.</source>
      <translation>安装已中止（{reason}）。请检查网络连接以及“设置 &gt; 选项 &gt; 网络”中的代理，或在“安装”选项卡中指定下载镜像。然后重新开始：已下载的内容会保留。</translation>
    </message>
    <message>
      <source>The shapes in {path} lie outside {image}. Give them in the image's pixels, not in map coordinates.</source>
      <translation>{path} 中的图形位于 {image} 之外。请使用影像的像素坐标，而非地图坐标。</translation>
    </message>
    <message>
      <source>The sheets {other} and {sheet} of {path} give other values for the same stems, as two surveys would. Save the one that counts as a file of its own, or name it, as in {path}|layername={sheet}.</source>
      <translation>{path} 的工作表 {other} 和 {sheet} 对同一批样木给出不同的值，像是两次调查。请将要用的那张另存为单独的文件，或指明其名称，如 {path}|layername={sheet}。</translation>
    </message>
    <message>
      <source>The species of unreviewed crowns come from the model “{model}”, which was taught on this map.</source>
      <translation>未核查树冠的树种来自模型“{model}”，该模型在本图上学习而得。</translation>
    </message>
    <message>
      <source>The stand figures are the map's own, and no sample corrects them.</source>
      <translation>小班数据直接来自地图，未经样本校正。</translation>
    </message>
    <message>
      <source>The stands' boundaries. Without them, the whole map is one stand.</source>
      <translation>小班边界。不指定时，整幅图作为一个小班。</translation>
    </message>
    <message>
      <source>The stands, field plots and report details are those under “Stands”.</source>
      <translation>小班、实测样地和报告信息取自“小班”。</translation>
    </message>
    <message>
      <source>The table counts {crowns} crowns in {stands} stand(s). {outside} crowns lie outside.</source>
      <translation>表中统计了 {stands} 个小班的 {crowns} 个树冠。另有 {outside} 个树冠位于小班之外。</translation>
    </message>
    <message>
      <source>The text in {path} cannot be read, because its encoding is not stated or is stated wrongly. In QGIS, choose the encoding under Layer Properties &gt; Source and use that layer, or save it as GeoPackage. For a shapefile you can also write the encoding, such as GBK or 1252, into a .cpg file of the same name.</source>
      <translation>无法读取 {path} 中的文本，因为其编码未声明或声明有误。请在 QGIS 的“图层属性 &gt; 源”中选择编码并使用该图层，或将其另存为 GeoPackage。对于 shapefile，也可将编码（如 GBK 或 1252）写入同名的 .cpg 文件。</translation>
    </message>
    <message>
      <source>The tiles in {path} were cut with {name} set to {theirs}, not {value}. Use the same setting, or choose an empty folder.</source>
      <translation>{path} 中的瓦片切分时 {name} 为 {theirs}，而非 {value}。请使用相同设置，或选择空文件夹。</translation>
    </message>
    <message>
      <source>The training tiles in {path} hold no labelled tree. Label more places, or set “Held-out fold” to 0. In a mask, 0 is no tree and 255 is not labelled.</source>
      <translation>{path} 中的训练瓦片没有已标注的树木。请标注更多地点，或将“留出的折”设为 0。掩膜中 0 表示无树，255 表示未标注。</translation>
    </message>
    <message>
      <source>The tree stands as it did</source>
      <translation>这棵树与之前一样</translation>
    </message>
    <message>
      <source>The true crowns, a raster of classes, or a labelled cloud. Unreviewed crowns do not count.</source>
      <translation>真实树冠、类别栅格或带标签的点云。未核查的树冠不计入。</translation>
    </message>
    <message>
      <source>The unfinished map in this folder had another image, model, region or setting, so this one starts from the beginning.</source>
      <translation>此文件夹中未完成的地图使用了不同的影像、模型、区域或设置，因此本次从头开始。</translation>
    </message>
    <message>
      <source>The unit of the coordinates, if the cloud has no coordinate system.</source>
      <translation>点云没有坐标系时，其坐标的单位。</translation>
    </message>
    <message>
      <source>The width of a pixel, for an image that has no coordinate system.</source>
      <translation>像元宽度，用于没有坐标系的影像。</translation>
    </message>
    <message>
      <source>The workers could not finish ({reason}). See their logs, and start again: the map goes on where it stopped.</source>
      <translation>工作节点未能完成任务（{reason}）。请查看其日志后重新开始：制图会从中断处继续。</translation>
    </message>
    <message>
      <source>The zip file is named after the delivery folder.</source>
      <translation>zip 文件以交付文件夹命名。</translation>
    </message>
    <message>
      <source>There are too few labels, or too few places, to estimate accuracy.</source>
      <translation>标注或地点太少，无法估计精度。</translation>
    </message>
    <message>
      <source>There is no current crown. Click on one first.</source>
      <translation>没有当前树冠。请先单击一个。</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>没有可重做的操作。</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>没有可撤销的操作。</translation>
    </message>
    <message>
      <source>There it finds {after} of the outlined crowns, and {start} finds {before}. False crowns count against these figures (F1).</source>
      <translation>在那里，它检出了 {after} 的已勾绘树冠，而 {start} 检出 {before}。误检树冠会拉低这些数字（F1）。</translation>
    </message>
    <message>
      <source>These classes are in the sample and not in the map: {codes}.</source>
      <translation>这些类别在样本中有，但地图中没有：{codes}。</translation>
    </message>
    <message>
      <source>These classes of the map have fewer than {limit} labelled points, so the intervals are rough: {strata}.</source>
      <translation>地图中以下类别的已标注点少于 {limit} 个，因此区间较粗略：{strata}。</translation>
    </message>
    <message>
      <source>These classes of the map have no labelled point, so their {hectares} ha are left out of every figure: {strata}.</source>
      <translation>地图中以下类别没有已标注的点，因此其 {hectares} 公顷未计入任何数据：{strata}。</translation>
    </message>
    <message>
      <source>These crowns differ in species or condition. Give them the same one first.</source>
      <translation>这些树冠的树种或健康状况不同。请先将其改为一致。</translation>
    </message>
    <message>
      <source>These crowns do not touch. Redraw one of them instead.</source>
      <translation>这些树冠不相接。请改为重绘其中一个。</translation>
    </message>
    <message>
      <source>These crowns have no species raster, so all of it is taken to be imaged.</source>
      <translation>这些树冠没有树种栅格，因此视为全部范围都有影像。</translation>
    </message>
    <message>
      <source>These crowns were mapped on {name}, not on {path}. Choose that orthophoto.</source>
      <translation>这些树冠基于 {name} 制图，而非 {path}。请选择前一幅正射影像。</translation>
    </message>
    <message>
      <source>These fields were kept under a new name: {fields}.</source>
      <translation>这些字段已改名保留：{fields}。</translation>
    </message>
    <message>
      <source>These figures are for the crowns that you chose to label. They guide the work, and are not the map's accuracy. Another flight, in other light, will score lower.</source>
      <translation>这些数字只针对您选择标注的树冠，用于指导工作，并非地图的精度。换一期光照不同的影像，得分会更低。</translation>
    </message>
    <message>
      <source>These files do not say which model made them.</source>
      <translation>这些文件未注明由哪个模型生成。</translation>
    </message>
    <message>
      <source>These plots are not wholly on the map, and are left out: {plots}.</source>
      <translation>这些样地未完全位于地图内，已排除：{plots}。</translation>
    </message>
    <message>
      <source>These plots have crowns but no living stem, and are left out as not measured: {plots}.</source>
      <translation>这些样地有树冠却没有存活的样木，已按未调查排除：{plots}。</translation>
    </message>
    <message>
      <source>These plots seem shifted by {limit} m or more, which is too far to trust: {plots}. Check their coordinates.</source>
      <translation>这些样地似乎偏移了 {limit} m 或更多，结果不可靠：{plots}。请检查其坐标。</translation>
    </message>
    <message>
      <source>These rows hold a total, a remark or units, and are no stems: {rows}.</source>
      <translation>这些行是合计、备注或单位，不是样木：{rows}。</translation>
    </message>
    <message>
      <source>These rows of the class table name no class of the tiles: {rows}. These classes are in no row, and stay as they are: {codes}.</source>
      <translation>类别表的这些行未对应瓦片中的任何类别：{rows}。这些类别未出现在任何一行，保持不变：{codes}。</translation>
    </message>
    <message>
      <source>These scores hold for the reference's ground. They are too high if the model learnt from that ground, and they are not an estimate for the whole map, which takes a random sample.</source>
      <translation>这些评分仅适用于参考数据所在区域。若模型学习过该区域，评分会偏高。它们不是对全图的估计，估计全图需要随机样本。</translation>
    </message>
    <message>
      <source>These sheets lack the headings of a list of stems, and were not read: {sheets}.</source>
      <translation>这些工作表没有样木表的列名，未读取：{sheets}。</translation>
    </message>
    <message>
      <source>These sheets were read: {sheets}.</source>
      <translation>已读取这些工作表：{sheets}。</translation>
    </message>
    <message>
      <source>These species are not in the crowns' legend, and are kept as typed: {codes}.</source>
      <translation>这些树种不在树冠的图例中，已按原样保留：{codes}。</translation>
    </message>
    <message>
      <source>These species may be misspelt, so their stems are left for you to review: {codes}.</source>
      <translation>以下树种可能拼写有误，其样木留待您核查：{codes}。</translation>
    </message>
    <message>
      <source>These species occur only in held-out tiles, and are not learnt: {species}. Label them in more places.</source>
      <translation>这些树种只出现在留出瓦片中，不会被学习：{species}。请在更多地点标注。</translation>
    </message>
    <message>
      <source>They are predicted from these properties of the crowns:</source>
      <translation>它们依据树冠的以下特征推算：</translation>
    </message>
    <message>
      <source>This Python has no pip to fetch the installer with. Install the system's package python3-pip, or use an offline bundle or an existing Python.</source>
      <translation>此 Python 没有 pip，无法下载安装程序。请安装系统软件包 python3-pip，或使用离线包或现有的 Python。</translation>
    </message>
    <message>
      <source>This QGIS was built with GEOS {version}, and MonoCrown needs GEOS 3.10 or later. On a Mac, install QGIS 4, or QGIS 3.44 from conda-forge.</source>
      <translation>此 QGIS 使用 GEOS {version} 构建，而 MonoCrown 需要 GEOS 3.10 或更高版本。在 Mac 上，请安装 QGIS 4，或 conda-forge 提供的 QGIS 3.44。</translation>
    </message>
    <message>
      <source>This file does not say how its points were drawn. They are taken to be random within each of the map's classes as they are today.</source>
      <translation>该文件未说明抽样方式。现假定各点是在地图当前的每个类别内随机抽取的。</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground, in metres?</source>
      <translation>此影像没有地理配准。一个像元在地面上宽多少米？</translation>
    </message>
    <message>
      <source>This image has no georeferencing. How wide is a pixel on the ground? Give it above.</source>
      <translation>此影像没有地理配准。一个像元在地面上有多宽？请在上方填写。</translation>
    </message>
    <message>
      <source>This is only a copy of the sample's points. Choose the file that “Draw the sample” wrote.</source>
      <translation>这只是样本点的副本。请选择“抽取样本”生成的文件。</translation>
    </message>
    <message>
      <source>This job needs about {needed} MB in {path}, and {free} MB are free. Free some space, or choose another drive.</source>
      <translation>此任务在 {path} 中约需 {needed} MB，现有 {free} MB 可用。请释放空间，或另选磁盘。</translation>
    </message>
    <message>
      <source>This job would cover {count} megapixels, and the limit is {limit}. Check the raster's size, and work on it in parts.</source>
      <translation>此任务将处理 {count} 百万像素，而上限为 {limit}。请检查栅格大小，并分块处理。</translation>
    </message>
    <message>
      <source>This map has no coordinate system, so it cannot be delivered in another, or as KMZ. Deliver it as it is.</source>
      <translation>此地图没有坐标系，无法以其他坐标系或 KMZ 交付。请按原样交付。</translation>
    </message>
    <message>
      <source>This map is delivered. After a later flight, open its orthophoto on the Map tab to follow these trees.</source>
      <translation>本图已交付。获得后期影像后，在制图页打开其正射影像即可追踪这些树木。</translation>
    </message>
    <message>
      <source>This map was made with {name}, which is no longer there. Copy that file into {path}.</source>
      <translation>此地图使用 {name} 制作，但该文件已不在原处。请将它复制到 {path}。</translation>
    </message>
    <message>
      <source>This model was trained on measured heights. Give a canopy height model under “Measured heights”.</source>
      <translation>该模型是用实测高度训练的。请在“实测高度”中指定冠层高度模型。</translation>
    </message>
    <message>
      <source>This sample is in a temporary folder, where its labels would be lost. Draw it again into a folder that you keep.</source>
      <translation>该样本位于临时文件夹，其标注会丢失。请重新抽样到长期保留的文件夹。</translation>
    </message>
    <message>
      <source>This training needs measured heights, and the tiles in {path} have none. Export them again with a canopy height model.</source>
      <translation>此训练需要实测高度，而 {path} 中的瓦片没有。请带冠层高度模型重新导出。</translation>
    </message>
    <message>
      <source>This version needs newer libraries. Only those are fetched.</source>
      <translation>此版本需要更新的程序库。只会下载这些库。</translation>
    </message>
    <message>
      <source>This view</source>
      <translation>当前视图</translation>
    </message>
    <message>
      <source>Tile folder</source>
      <translation>瓦片文件夹</translation>
    </message>
    <message>
      <source>Tile size (pixels)</source>
      <translation>瓦片大小（像素）</translation>
    </message>
    <message>
      <source>Time a step on this computer, without training</source>
      <translation>在本机测量一步的用时，不进行训练</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>To add the accuracy to the report.</source>
      <translation>用于在报告中加入精度。</translation>
    </message>
    <message>
      <source>To add the stand table to the report.</source>
      <translation>用于在报告中加入小班统计表。</translation>
    </message>
    <message>
      <source>To get stems, basal area and volume: every stem of the field plots, with its species and dbh.</source>
      <translation>用于推算株数、胸高断面积和蓄积量：实测样地内的全部样木，含树种和胸径（dbh）。</translation>
    </message>
    <message>
      <source>To give this crown a species, press / and type its name, and then Enter.</source>
      <translation>要为此树冠指定树种，请按 /，输入名称，再按回车键。</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>待核查</translation>
    </message>
    <message>
      <source>Tolerance (m)</source>
      <translation>容差（米）</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <source>Top height (m)</source>
      <translation>优势高（m）</translation>
    </message>
    <message>
      <source>Top height is the mean height of the 100 largest trees per hectare.</source>
      <translation>优势高为每公顷最大的 100 棵树的平均高。</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <source>Trained model</source>
      <translation>训练所得模型</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>正在训练</translation>
    </message>
    <message>
      <source>Training cannot go on from {start}, whose network is not that of the recipe {recipe}. Choose the recipe fine-tune, or train anew.</source>
      <translation>无法在 {start} 上继续训练，因为其网络与方案 {recipe} 不同。请选择方案 fine-tune，或重新训练。</translation>
    </message>
    <message>
      <source>Training data: {credits}.</source>
      <translation>训练数据：{credits}。</translation>
    </message>
    <message>
      <source>Training did not improve on {start}. Keep that model, or label more crowns.</source>
      <translation>训练结果未优于 {start}。请沿用该模型，或标注更多树冠。</translation>
    </message>
    <message>
      <source>Training tiles</source>
      <translation>训练瓦片</translation>
    </message>
    <message>
      <source>Trains MCrown on exported tiles, or on a folder of images and masks, and scores it on places that were held out. A run that was stopped goes on when it is started again.</source>
      <translation>用导出的瓦片或含影像和掩膜的文件夹训练 MCrown，并在留出地点评分。中止的训练再次启动时会继续。</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>树木</translation>
    </message>
    <message>
      <source>Tree heights above the ground</source>
      <translation>距地面的树高</translation>
    </message>
    <message>
      <source>Tree species</source>
      <translation>树种</translation>
    </message>
    <message>
      <source>Tree, species not given</source>
      <translation>树木，未指定树种</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>树木</translation>
    </message>
    <message>
      <source>Trees from a laser scan</source>
      <translation>从激光扫描提取单木</translation>
    </message>
    <message>
      <source>Trees that are gone</source>
      <translation>消失的树木</translation>
    </message>
    <message>
      <source>Trees that died</source>
      <translation>枯死的树木</translation>
    </message>
    <message>
      <source>Trees: F1 {f1}, precision {precision}, recall {recall}.</source>
      <translation>树木：F1 {f1}，精度 {precision}，召回率 {recall}。</translation>
    </message>
    <message>
      <source>Try the example</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <source>Type a short code for the new class.</source>
      <translation>请为新类别输入简短代码。</translation>
    </message>
    <message>
      <source>Type the species' code or name.</source>
      <translation>请输入树种代码或名称。</translation>
    </message>
    <message>
      <source>Uncertain</source>
      <translation>不确定</translation>
    </message>
    <message>
      <source>Uncertain changes</source>
      <translation>不确定的变化</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undoing…</source>
      <translation>正在撤销…</translation>
    </message>
    <message>
      <source>Undone.</source>
      <translation>已撤销。</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unit of the heights</source>
      <translation>高度单位</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unknown species</source>
      <translation>未知树种</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>上移</translation>
    </message>
    <message>
      <source>Update the engine</source>
      <translation>更新引擎</translation>
    </message>
    <message>
      <source>Use an existing Python</source>
      <translation>使用现有的 Python</translation>
    </message>
    <message>
      <source>Use the earlier map</source>
      <translation>使用前期地图</translation>
    </message>
    <message>
      <source>User's accuracy (%)</source>
      <translation>用户精度（%）</translation>
    </message>
    <message>
      <source>User's accuracy is the share of a mapped class that is right. Producer's accuracy is the share of a true class that was found. Where the map names no species, any living tree makes it right.</source>
      <translation>用户精度是图上某类别中正确的比例，生产者精度是某真实类别中被找到的比例。地图未给出树种之处，任何活立木都算正确。</translation>
    </message>
    <message>
      <source>Usual</source>
      <translation>常规</translation>
    </message>
    <message>
      <source>Validation mIoU</source>
      <translation>验证 mIoU</translation>
    </message>
    <message>
      <source>Visible crowns</source>
      <translation>可见树冠</translation>
    </message>
    <message>
      <source>Visible crowns, mapped with MonoCrown. Coordinate system: {crs}</source>
      <translation>可见树冠，由 MonoCrown 制图。坐标系：{crs}</translation>
    </message>
    <message>
      <source>Volume (m³/ha)</source>
      <translation>蓄积量（m³/公顷）</translation>
    </message>
    <message>
      <source>Volume, biomass and carbon rest on the values or equations that came with the field data. Their own errors are not in the intervals.</source>
      <translation>蓄积量、生物量和碳储量依据随实测数据提供的数值或方程。它们自身的误差未计入区间。</translation>
    </message>
    <message>
      <source>Voxel size (m)</source>
      <translation>体素大小（m）</translation>
    </message>
    <message>
      <source>Waiting for “{job}”</source>
      <translation>正在等待“{job}”</translation>
    </message>
    <message>
      <source>Wanted precision (± percent)</source>
      <translation>期望精度（± 百分点）</translation>
    </message>
    <message>
      <source>Warning:</source>
      <translation>警告：</translation>
    </message>
    <message>
      <source>What do these statuses mean?</source>
      <translation>这些状态是什么意思？</translation>
    </message>
    <message>
      <source>What is shown is right</source>
      <translation>所示内容正确</translation>
    </message>
    <message>
      <source>What the keys label (K)</source>
      <translation>按键标注的内容（K）</translation>
    </message>
    <message>
      <source>What the map has learnt</source>
      <translation>地图的学习结果</translation>
    </message>
    <message>
      <source>What the network is told about the canopy's shape. By default it is the starting model's, or else canopy. The choice measured needs heights.</source>
      <translation>提供给网络的林冠形状信息。默认沿用起始模型的设置，否则为 canopy。选择 measured 需要高度数据。</translation>
    </message>
    <message>
      <source>What the stem table's status codes mean, such as: 1=alive; 2=dead; 3=gone.</source>
      <translation>样木表中状态代码的含义，例如：1=alive; 2=dead; 3=gone。</translation>
    </message>
    <message>
      <source>What your inventory calls a tree. Lower ones are not reported.</source>
      <translation>按您的调查标准确定。更矮的不输出。</translation>
    </message>
    <message>
      <source>When the crowns are good enough, sum them up by stand.</source>
      <translation>树冠质量满意后，按小班汇总。</translation>
    </message>
    <message>
      <source>Where every tree was checked, the model's count of crowns was off by {error} %.</source>
      <translation>在逐株核查过的地方，模型的树冠计数误差为 {error} %。</translation>
    </message>
    <message>
      <source>Where the usual servers are slow or blocked, as in China, give nearer addresses.</source>
      <translation>若常用服务器很慢或无法访问（如在中国），请指定更近的地址。</translation>
    </message>
    <message>
      <source>Which class do its crowns become?</source>
      <translation>其树冠改为哪个类别？</translation>
    </message>
    <message>
      <source>Whole layer</source>
      <translation>整个图层</translation>
    </message>
    <message>
      <source>Whole map</source>
      <translation>全图</translation>
    </message>
    <message>
      <source>With history and reviewers' names</source>
      <translation>包含历史记录和核查人姓名</translation>
    </message>
    <message>
      <source>With the recipe general: begin with its weights, and not with new ones.</source>
      <translation>用于方案 general：从其权重开始，而不是从新权重开始。</translation>
    </message>
    <message>
      <source>Writes a copy of your polygons, with their attributes, and adds a species and a confidence to each. A species that a person has confirmed or corrected stays.</source>
      <translation>生成多边形及其属性的副本，并为每个多边形添加树种和置信度。经人工确认或更正的树种保持不变。</translation>
    </message>
    <message>
      <source>Writing the layers</source>
      <translation>正在写入图层</translation>
    </message>
    <message>
      <source>You cannot tell. The point is left out</source>
      <translation>无法判断。该样点不计入</translation>
    </message>
    <message>
      <source>You said {code}.</source>
      <translation>您判为 {code}。</translation>
    </message>
    <message>
      <source>Your maps, labels and models stay</source>
      <translation>您的地图、标注和模型会保留</translation>
    </message>
    <message>
      <source>Your name, saved with each edit</source>
      <translation>您的姓名，随每次编辑保存</translation>
    </message>
    <message>
      <source>among the hits whose reference names one</source>
      <translation>在参考数据注明树种的命中树冠中</translation>
    </message>
    <message>
      <source>among the hits, if some are dead in the reference</source>
      <translation>在命中树冠中，且仅当参考数据中有枯死的</translation>
    </message>
    <message>
      <source>auto suits most forests, and keeps the size that the folder was mapped with. Otherwise give smaller, usual, larger, or the width of a typical crown in metres.</source>
      <translation>auto 适合大多数森林，并沿用该文件夹制图时的大小。也可指定 smaller、usual、larger，或典型树冠的宽度（米）。</translation>
    </message>
    <message>
      <source>auto takes the fastest that the device supports.</source>
      <translation>auto 选用设备支持的最快精度。</translation>
    </message>
    <message>
      <source>auto, cpu, cuda, cuda:1 or mps. auto takes a GPU if one works.</source>
      <translation>auto、cpu、cuda、cuda:1 或 mps。auto 会在 GPU 可用时选用 GPU。</translation>
    </message>
    <message>
      <source>bad outline</source>
      <translation>轮廓有误</translation>
    </message>
    <message>
      <source>canopy for heights above the ground, surface for elevations. By default the open ground in the raster decides.</source>
      <translation>canopy 表示离地高度，surface 表示高程。默认根据栅格中的裸露地面判断。</translation>
    </message>
    <message>
      <source>colour and texture</source>
      <translation>颜色和纹理</translation>
    </message>
    <message>
      <source>cover</source>
      <translation>覆盖度</translation>
    </message>
    <message>
      <source>fine-tune is short. light trains a small network anew. general trains a starter for any forest, in hours. paper trains the paper's network for 80,000 steps, and needs a GPU.</source>
      <translation>fine-tune 耗时短。light 从头训练一个小型网络。general 训练适用于任何森林的入门模型，需数小时。paper 将论文中的网络训练 80,000 步，需要 GPU。</translation>
    </message>
    <message>
      <source>gpkg for GeoPackage, shp for shapefiles, or kmz for Google Earth.</source>
      <translation>gpkg 为 GeoPackage，shp 为 shapefile，kmz 用于 Google Earth。</translation>
    </message>
    <message>
      <source>height</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>how well their outlines fit</source>
      <translation>其轮廓的吻合程度</translation>
    </message>
    <message>
      <source>labelled</source>
      <translation>已标注</translation>
    </message>
    <message>
      <source>mIoU</source>
      <translation>mIoU</translation>
    </message>
    <message>
      <source>mapped class</source>
      <translation>图上类别</translation>
    </message>
    <message>
      <source>not a tree</source>
      <translation>非树木</translation>
    </message>
    <message>
      <source>not reviewed</source>
      <translation>未核查</translation>
    </message>
    <message>
      <source>of the boundaries between classes, within 3 pixels</source>
      <translation>针对类别间的边界，容差 3 个像元</translation>
    </message>
    <message>
      <source>on an edge, outside, or unreviewed</source>
      <translation>位于边缘、范围外或未核查</translation>
    </message>
    <message>
      <source>size</source>
      <translation>大小</translation>
    </message>
    <message>
      <source>the harmonic mean of precision and recall</source>
      <translation>精度与召回率的调和平均数</translation>
    </message>
    <message>
      <source>the mean F1 of the same species</source>
      <translation>上述树种的平均 F1</translation>
    </message>
    <message>
      <source>the mean IoU of the species, without "no tree"</source>
      <translation>各树种的平均 IoU，不含“无树”</translation>
    </message>
    <message>
      <source>the mean over the smallest quarter of the crowns</source>
      <translation>最小的四分之一树冠的平均值</translation>
    </message>
    <message>
      <source>the share of pixels that are right, with "no tree"</source>
      <translation>分类正确的像元比例，含“无树”</translation>
    </message>
    <message>
      <source>the share of the map's crowns that are hits</source>
      <translation>图上树冠中命中的比例</translation>
    </message>
    <message>
      <source>the share of the reference's trees that were found</source>
      <translation>参考树木中被检出的比例</translation>
    </message>
    <message>
      <source>tree or not, whatever the species</source>
      <translation>只分有树无树，不论树种</translation>
    </message>
    <message>
      <source>{clear} stems match a crown clearly and {doubtful} doubtfully. {overtopped} are overtopped, {no_crown} have no crown and {no_position} no position. {path} lists each.</source>
      <translation>{clear} 株样木与树冠明确匹配，{doubtful} 株存疑。{overtopped} 株为被压木，{no_crown} 株无树冠，{no_position} 株无位置。明细见 {path}。</translation>
    </message>
    <message>
      <source>{count} crowns are selected, and the next key labels them all. Ctrl+click changes the selection, Esc clears it.</source>
      <translation>已选择 {count} 个树冠，下一次按键将全部标注。Ctrl+单击可更改选择，Esc 可清除选择。</translation>
    </message>
    <message>
      <source>{count} crowns are too many for the format {form}. Choose GeoPackage (gpkg).</source>
      <translation>{count} 个树冠超出了 {form} 格式的容量。请选择 GeoPackage (gpkg)。</translation>
    </message>
    <message>
      <source>{count} crowns are unreviewed or have a bad outline, and are marked as not labelled.</source>
      <translation>{count} 个树冠未核查或轮廓有误，已记为未标注。</translation>
    </message>
    <message>
      <source>{count} crowns in the region were kept, as a person had worked on them.</source>
      <translation>区域内有 {count} 个树冠经人工处理过，已保留。</translation>
    </message>
    <message>
      <source>{count} crowns in this area are not reviewed yet. Review them, then mark it again.</source>
      <translation>此区域还有 {count} 个树冠未核查。请核查后再标记。</translation>
    </message>
    <message>
      <source>{count} crowns lie in no stand.</source>
      <translation>{count} 个树冠不在任何小班内。</translation>
    </message>
    <message>
      <source>{count} crowns on the imagery were drawn, changed or confirmed by a person, and {least} are needed. Correct or confirm the outlines of some more.</source>
      <translation>影像范围内经人工绘制、修改或确认的树冠有 {count} 个，而需要 {least} 个。请再更正或确认一些树冠的轮廓。</translation>
    </message>
    <message>
      <source>{count} disputes between the interpreters are not settled. The first one's answers count.</source>
      <translation>判读员之间还有 {count} 处分歧未裁定。以第一判读员的判定为准。</translation>
    </message>
    <message>
      <source>{count} h</source>
      <translation>{count} 小时</translation>
    </message>
    <message>
      <source>{count} images are in no split list and are not used, such as {names}.</source>
      <translation>{count} 幅影像不在任何划分列表中，未被使用，如 {names}。</translation>
    </message>
    <message>
      <source>{count} images that the annotations list are not in the folder, such as {name}. They are left out.</source>
      <translation>标注文件列出的影像中有 {count} 幅不在文件夹内，如 {name}。已将其排除。</translation>
    </message>
    <message>
      <source>{count} labels are boxes. Their outlines were estimated from the imagery inside them.</source>
      <translation>{count} 个标注是矩形框。其轮廓已根据框内影像估计。</translation>
    </message>
    <message>
      <source>{count} labels from files that were exported earlier stay in the set.</source>
      <translation>先前导出文件中的 {count} 个标注仍保留在瓦片集中。</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} 分钟</translation>
    </message>
    <message>
      <source>{count} names in the split lists have no image, such as {names}.</source>
      <translation>划分列表中有 {count} 个名称没有对应影像，如 {names}。</translation>
    </message>
    <message>
      <source>{count} of the map's crowns were set by a person, so this is not the model's own score.</source>
      <translation>地图中有 {count} 个树冠由人工判定，因此这不是模型本身的评分。</translation>
    </message>
    <message>
      <source>{count} of the {total} living stems in {path} have no diameter. Give it in a column named dbh.</source>
      <translation>{path} 的 {total} 株存活样木中有 {count} 株没有胸径。请在名为 dbh 的列中给出。</translation>
    </message>
    <message>
      <source>{count} of the {total} points lie in crowns that a person labelled and that the model may have been trained on. Such points count, because the map delivers those crowns too. They say nothing of the model on new ground.</source>
      <translation>{total} 个样点中有 {count} 个位于经人工标注、且可能用于模型训练的树冠内。这些样点照常计入，因为这些树冠也是地图成果的一部分。它们不能说明模型在新区域的表现。</translation>
    </message>
    <message>
      <source>{count} of {total} crowns have no height, as {path} has no usable values under them.</source>
      <translation>{total} 个树冠中有 {count} 个没有树高，因为 {path} 在这些位置没有可用的值。</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and got no species.</source>
      <translation>{total} 个要素中有 {count} 个位于影像之外，未得到树种。</translation>
    </message>
    <message>
      <source>{count} of {total} features lie outside the imagery and were left out.</source>
      <translation>{total} 个要素中有 {count} 个位于影像之外，已排除。</translation>
    </message>
    <message>
      <source>{count} of {total} stems belong to no plot, and are left out.</source>
      <translation>{total} 株样木中有 {count} 株不属于任何样地，已排除。</translation>
    </message>
    <message>
      <source>{count} of {total} stems have no species, and label no crown.</source>
      <translation>{total} 株样木中有 {count} 株没有树种，不用于标注树冠。</translation>
    </message>
    <message>
      <source>{count} of {total} tiles hold ground that nobody labelled. COCO and YOLO cannot mark that: with them, use the files named complete.</source>
      <translation>{total} 个瓦片中有 {count} 个含未标注的区域。COCO 和 YOLO 无法标明这一点：使用这两种格式时，请用名称含 complete 的文件。</translation>
    </message>
    <message>
      <source>{count} points lie in crowns that the model may have learnt from.</source>
      <translation>{count} 个样点位于模型可能学习过的树冠内。</translation>
    </message>
    <message>
      <source>{count} polygons share their {field} with another, and were joined.</source>
      <translation>{count} 个多边形的 {field} 与其他多边形相同，已合并。</translation>
    </message>
    <message>
      <source>{count} s</source>
      <translation>{count} 秒</translation>
    </message>
    <message>
      <source>{count} stands are unlike every field plot, so their figures may be further off than their intervals say: {stands}. Measure plots in them.</source>
      <translation>{count} 个小班与所有实测样地都不相似，其数字的偏差可能超出所给区间：{stands}。请在其中实测样地。</translation>
    </message>
    <message>
      <source>{count} stems are on more than one sheet, and count once.</source>
      <translation>{count} 株样木出现在多张工作表中，只计一次。</translation>
    </message>
    <message>
      <source>{count} stems have no diameter, and are given the median of their species.</source>
      <translation>{count} 株样木没有胸径，已取其树种的中位数。</translation>
    </message>
    <message>
      <source>{count} stems no longer stand, and are left out.</source>
      <translation>{count} 株样木已被采伐或倒伏，已排除。</translation>
    </message>
    <message>
      <source>{count} stems were read, with these columns: {columns}.</source>
      <translation>已读取 {count} 株样木，所用的列为：{columns}。</translation>
    </message>
    <message>
      <source>{count} trees look changed in a way that the season could cause, so they are uncertain. Settle them in the review of changes, or fly in the same season.</source>
      <translation>{count} 棵树的变化可能由季节引起，因此列为不确定。请在核查变化时判定，或在同一季节航摄。</translation>
    </message>
    <message>
      <source>{count} values of height_m in {path} cannot be tree heights in metres, so {dropped} crowns count as not measured. Correct the field, or give “Measured heights” to measure them anew.</source>
      <translation>{path} 中 height_m 的 {count} 个值不可能是以米计的树高，因此 {dropped} 个树冠视为未测量。请改正该字段，或指定“实测高度”重新测量。</translation>
    </message>
    <message>
      <source>{crowns} crowns classified, in {path}.</source>
      <translation>已分类 {crowns} 个树冠，保存在 {path}。</translation>
    </message>
    <message>
      <source>{crowns} crowns mapped on {hectares} ha in {seconds} s.</source>
      <translation>已在 {hectares} 公顷内绘出 {crowns} 个树冠，用时 {seconds} 秒。</translation>
    </message>
    <message>
      <source>{crowns} polygons copied to {path}. {overlaps} pairs of them overlap.</source>
      <translation>已将 {crowns} 个多边形复制到 {path}。其中 {overlaps} 对相互重叠。</translation>
    </message>
    <message>
      <source>{device} in {precision} gives other results than the CPU ({reason}), so that combination is not used. Updating the graphics driver may mend that.</source>
      <translation>{device} 在 {precision} 下的结果与 CPU 不同（{reason}），因此不使用这一组合。更新显卡驱动或可解决。</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close other programs that use it, or set “Device” to cpu.</source>
      <translation>{device} 内存不足。请关闭占用它的其他程序，或将“设备”设为 cpu。</translation>
    </message>
    <message>
      <source>{device} ran out of memory. Close programs that use it, or lower the “Batch size” or the “Patch size (pixels)”.</source>
      <translation>{device} 内存不足。请关闭占用它的程序，或减小“批大小”或“图块大小（像素）”。</translation>
    </message>
    <message>
      <source>{done} of {total} MB have arrived.</source>
      <translation>已下载 {done} MB，共 {total} MB。</translation>
    </message>
    <message>
      <source>{done} of {total} labelled</source>
      <translation>已标注 {done}/{total}</translation>
    </message>
    <message>
      <source>{done} of {total} reviewed</source>
      <translation>已核查 {done} / {total}</translation>
    </message>
    <message>
      <source>{done} of {total} settled</source>
      <translation>已判定 {done} / {total}</translation>
    </message>
    <message>
      <source>{hectares} ha will take about {time} on this computer's {device}.</source>
      <translation>在本机的 {device} 上处理 {hectares} 公顷约需 {time}。</translation>
    </message>
    <message>
      <source>{job} has no parameter {name}. Its parameters are: {known}.</source>
      <translation>{job} 没有参数 {name}。其参数有：{known}。</translation>
    </message>
    <message>
      <source>{name} drew another outline.</source>
      <translation>{name} 勾绘了不同的轮廓。</translation>
    </message>
    <message>
      <source>{name} has labelled this sample as the other interpreter. The two must be different people.</source>
      <translation>{name} 已作为另一名判读员标注过此样本。两名判读员不能是同一人。</translation>
    </message>
    <message>
      <source>{name} is in two parts of the split in {path}. Keep it in one.</source>
      <translation>{name} 同时出现在 {path} 中划分的两个部分里。请只保留在一个部分。</translation>
    </message>
    <message>
      <source>{name} is needed. Give it a value.</source>
      <translation>{name} 为必填项。请指定一个值。</translation>
    </message>
    <message>
      <source>{name} is {value}. Choose one of: {choices}.</source>
      <translation>{name} 为 {value}。请选择以下之一：{choices}。</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a number from {minimum} to {maximum}.</source>
      <translation>{name} 为 {value}。请指定 {minimum} 到 {maximum} 之间的数。</translation>
    </message>
    <message>
      <source>{name} is {value}. Give a whole number from {minimum} to {maximum}.</source>
      <translation>{name} 为 {value}。请指定 {minimum} 到 {maximum} 之间的整数。</translation>
    </message>
    <message>
      <source>{name} says so.</source>
      <translation>这是 {name} 的判定。</translation>
    </message>
    <message>
      <source>{new} cannot be aligned with {old}: they look alike on only {percent} % of their common ground. Check that both show the same forest in a similar season. If they lie more than {limit} m apart, georeference the new one again.</source>
      <translation>{new} 无法与 {old} 配准：两者仅在 {percent} % 的重叠区域内相似。请确认两者是同一片森林且季节相近。若偏移超过 {limit} m，请对新影像重新进行地理配准。</translation>
    </message>
    <message>
      <source>{new} shows none of the ground of {old}. Choose a flight over the same forest, or check its coordinate system.</source>
      <translation>{new} 与 {old} 没有重叠区域。请选择同一片森林的影像，或检查其坐标系。</translation>
    </message>
    <message>
      <source>{path} annotates {name}, which is not among the orthophotos. Choose that image.</source>
      <translation>{path} 标注的是 {name}，但它不在所选正射影像中。请选择该影像。</translation>
    </message>
    <message>
      <source>{path} cannot be read as a raster. It may be damaged, or in a format such as ECW: copy it again, or save it as GeoTIFF.</source>
      <translation>{path} 无法作为栅格读取。它可能已损坏，或是 ECW 之类的格式：请重新复制，或另存为 GeoTIFF。</translation>
    </message>
    <message>
      <source>{path} cannot be read as a table. Save it as xlsx, or as CSV in UTF-8.</source>
      <translation>{path} 无法作为表格读取。请另存为 xlsx，或 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
      <source>{path} cannot be read as a vector layer. Save it as GeoPackage and try again.</source>
      <translation>{path} 无法作为矢量图层读取。请另存为 GeoPackage 后重试。</translation>
    </message>
    <message>
      <source>{path} cannot be read as annotations ({reason}). Download it again, or move it out of the folder.</source>
      <translation>无法将 {path} 作为标注文件读取（{reason}）。请重新下载，或将其移出文件夹。</translation>
    </message>
    <message>
      <source>{path} cannot be written ({reason}). Close programs that hold it, free some space, or choose another place.</source>
      <translation>无法写入 {path}（{reason}）。请关闭占用它的程序、释放空间，或另选位置。</translation>
    </message>
    <message>
      <source>{path} cannot run the engine ({reason}). Repair it on the Set-up tab, or choose another Python.</source>
      <translation>{path} 无法运行引擎（{reason}）。请在“安装”选项卡中修复，或另选 Python。</translation>
    </message>
    <message>
      <source>{path} differs from {first} in coordinate system, bands or data type. Keep only one orthophoto's tiles in the folder.</source>
      <translation>{path} 与 {first} 的坐标系、波段或数据类型不同。文件夹中请只保留同一正射影像的分幅。</translation>
    </message>
    <message>
      <source>{path} differs in size from its image. Make the two alike.</source>
      <translation>{path} 与其影像大小不同。请使两者一致。</translation>
    </message>
    <message>
      <source>{path} does not exist. Check the path, and that its drive is connected.</source>
      <translation>{path} 不存在。请检查路径，并确认其所在磁盘已连接。</translation>
    </message>
    <message>
      <source>{path} does not say clearly whether its heights are in feet or in metres. Say which under “Unit of the heights”.</source>
      <translation>{path} 未明确说明高度单位是英尺还是米。请在“高度单位”中指定。</translation>
    </message>
    <message>
      <source>{path} exists and is not known to be this job's own, so it is never replaced. Choose another output, or rename that file.</source>
      <translation>{path} 已存在，且无法确认由此任务生成，因此绝不会被替换。请另选输出位置，或重命名该文件。</translation>
    </message>
    <message>
      <source>{path} gives the value 255 to {name}, but among several classes 255 means not labelled. Give that class another value, in the masks too.</source>
      <translation>{path} 将值 255 赋给了 {name}，但有多个类别时 255 表示未标注。请为该类别改用其他值，掩膜中也要修改。</translation>
    </message>
    <message>
      <source>{path} gives trees of {top} m, so its values are probably not metres. Say what they are under “Unit of the heights”.</source>
      <translation>{path} 得出的树高达 {top} m，其数值很可能不是以米计。请在“高度单位”中指定。</translation>
    </message>
    <message>
      <source>{path} has a world file and no coordinate system. Its units are taken to be metres. If they are not, give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} 有 world 文件但没有坐标系，其单位按米处理。若不是米，请指定“像元地面大小（m）”。</translation>
    </message>
    <message>
      <source>{path} has been changed since MonoCrown wrote it, so it is never replaced. Choose another output, or rename that file to keep your changes.</source>
      <translation>{path} 在 MonoCrown 写入后被修改过，因此绝不会被替换。请另选输出位置，或重命名该文件以保留您的修改。</translation>
    </message>
    <message>
      <source>{path} has its own split. Train without cross-validation.</source>
      <translation>{path} 自带划分。训练时请勿使用交叉验证。</translation>
    </message>
    <message>
      <source>{path} has more than {limit} stems. Match it in parts.</source>
      <translation>{path} 的样木超过 {limit} 株。请分批匹配。</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, and the image has one. Assign the layer its own.</source>
      <translation>{path} 没有坐标系，而影像有。请为该图层指定其本身的坐标系。</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so its boxes cannot be told from those of the other images. Export one image at a time, or train on their folder directly.</source>
      <translation>{path} 没有坐标系，无法将其矩形框与其他影像的区分开。请每次导出一幅影像，或直接用其文件夹训练。</translation>
    </message>
    <message>
      <source>{path} has no coordinate system, so the size of its pixels is unknown. Georeference it, or give it a “Pixel size on the ground (m)”.</source>
      <translation>{path} 没有坐标系，因此像元大小未知。请进行地理配准，或指定“像元地面大小（m）”。</translation>
    </message>
    <message>
      <source>{path} has no crowns beside it, so there can be no stand table. Leave the stands out.</source>
      <translation>{path} 旁没有树冠文件，无法生成小班统计表。请不要指定小班。</translation>
    </message>
    <message>
      <source>{path} has no equation for the {figure} of: {codes}. Add their rows, or one with * as the species.</source>
      <translation>{path} 缺少这些树种的 {figure} 方程：{codes}。请添加对应的行，或添加一行以 * 作为树种。</translation>
    </message>
    <message>
      <source>{path} has no field named species, so every crown is unknown.</source>
      <translation>{path} 没有名为 species 的字段，因此所有树冠均为未知。</translation>
    </message>
    <message>
      <source>{path} has no field {field}. Choose one of: {fields}.</source>
      <translation>{path} 没有字段 {field}。请选择以下之一：{fields}。</translation>
    </message>
    <message>
      <source>{path} has no header row. Head its columns with names such as: {names}.</source>
      <translation>{path} 没有表头行。请添加列名，如：{names}。</translation>
    </message>
    <message>
      <source>{path} has no heights under the image. Check its place and coordinate system.</source>
      <translation>{path} 在影像范围内没有高度数据。请检查其位置和坐标系。</translation>
    </message>
    <message>
      <source>{path} has no known ending. Use one of: {endings}.</source>
      <translation>{path} 的扩展名无法识别。请使用以下之一：{endings}。</translation>
    </message>
    <message>
      <source>{path} has no labels on the mapped ground. Check the region and the coordinate systems.</source>
      <translation>{path} 在制图范围内没有标注。请检查区域和坐标系。</translation>
    </message>
    <message>
      <source>{path} has no layer with the fields species and status. Ask for the crowns.gpkg of their review.</source>
      <translation>{path} 没有含 species 和 status 字段的图层。请向对方索取其核查的 crowns.gpkg。</translation>
    </message>
    <message>
      <source>{path} has no mask of the same name. Add one, or remove the image.</source>
      <translation>{path} 没有同名掩膜。请添加掩膜，或移除该影像。</translation>
    </message>
    <message>
      <source>{path} has no species raster. Map the orthophoto into its folder.</source>
      <translation>{path} 没有树种栅格。请对正射影像制图，并输出到其文件夹。</translation>
    </message>
    <message>
      <source>{path} has too few folds to hold out fold {fold} and train on the rest. Label more places, or choose another “Held-out fold”.</source>
      <translation>{path} 的折数太少，无法留出第 {fold} 折并用其余部分训练。请标注更多地点，或另选“留出的折”。</translation>
    </message>
    <message>
      <source>{path} has two columns named {name}. Remove or rename one.</source>
      <translation>{path} 有两列都名为 {name}。请删除或重命名其中一列。</translation>
    </message>
    <message>
      <source>{path} has {count} band(s), and red, green and blue are needed. Choose the colour orthophoto.</source>
      <translation>{path} 有 {count} 个波段，而需要红、绿、蓝波段。请选择彩色正射影像。</translation>
    </message>
    <message>
      <source>{path} has {count} bands and does not say which are red, green and blue. Choose them in the layer's symbology, or give their numbers under “Bands”. Most multispectral cameras have 3,2,1.</source>
      <translation>{path} 有 {count} 个波段，但未说明哪些是红、绿、蓝。请在图层符号设置中选择，或在“波段”中填写序号。多数多光谱相机为 3,2,1。</translation>
    </message>
    <message>
      <source>{path} has {count} points, and the limit is {limit}. Thin it to 1 cm, or cut it into plots.</source>
      <translation>{path} 有 {count} 个点，上限为 {limit}。请抽稀到 1 cm，或裁成多个样地。</translation>
    </message>
    <message>
      <source>{path} holds a map already. Choose another folder.</source>
      <translation>{path} 中已有地图。请另选文件夹。</translation>
    </message>
    <message>
      <source>{path} holds a map already. Each flight needs a folder of its own, so choose an empty one.</source>
      <translation>{path} 中已有地图。每期影像需要单独的文件夹，请选择空文件夹。</translation>
    </message>
    <message>
      <source>{path} holds no data in the region. Choose a region with imagery.</source>
      <translation>{path} 在该区域内没有数据。请选择有影像的区域。</translation>
    </message>
    <message>
      <source>{path} holds no images. Choose an orthophoto, or a folder of its tiles.</source>
      <translation>{path} 中没有影像。请选择正射影像，或存放其分幅的文件夹。</translation>
    </message>
    <message>
      <source>{path} holds no layer of the kind that is needed here.</source>
      <translation>{path} 中没有此处所需类型的图层。</translation>
    </message>
    <message>
      <source>{path} holds no pairs of image and mask. Choose exported tiles, or a folder with images/ and masks/ whose files have the same names, or with annotations as COCO, YOLO, Pascal VOC or DeepForest's CSV.</source>
      <translation>{path} 中没有成对的影像和掩膜。请选择导出的瓦片，或含 images/ 和 masks/ 且其中文件同名的文件夹，或含 COCO、YOLO、Pascal VOC 或 DeepForest CSV 标注的文件夹。</translation>
    </message>
    <message>
      <source>{path} holds no plots. Give polygons, or points with a radius.</source>
      <translation>{path} 中没有样地。请提供多边形，或带半径的点。</translation>
    </message>
    <message>
      <source>{path} holds no points. Export the plot again.</source>
      <translation>{path} 中没有点。请重新导出样地。</translation>
    </message>
    <message>
      <source>{path} holds no polygons. Choose a polygon layer.</source>
      <translation>{path} 中没有多边形。请选择多边形图层。</translation>
    </message>
    <message>
      <source>{path} holds no reviewed crown on the imagery. Review some crowns first.</source>
      <translation>{path} 在影像范围内没有已核查的树冠。请先核查一些树冠。</translation>
    </message>
    <message>
      <source>{path} holds only 0 and 255, and declares 255 as no data, so it shows no tree. If 255 means tree, remove its no-data value.</source>
      <translation>{path} 只含 0 和 255，且将 255 声明为无数据，因此没有任何树木。若 255 表示树木，请移除其无数据值。</translation>
    </message>
    <message>
      <source>{path} holds other files, which could be replaced. Choose an empty folder.</source>
      <translation>{path} 含有其他文件，可能被替换。请选择空文件夹。</translation>
    </message>
    <message>
      <source>{path} holds several layers: {layers}. Name one, as in {path}|layername=NAME.</source>
      <translation>{path} 含有多个图层：{layers}。请指定一个，如 {path}|layername=NAME。</translation>
    </message>
    <message>
      <source>{path} holds the map of another orthophoto, {name}. Choose another output folder.</source>
      <translation>{path} 含有另一幅正射影像 {name} 的地图。请另选输出文件夹。</translation>
    </message>
    <message>
      <source>{path} is a review of another orthophoto. To carry its trees and labels over to this flight, use “Follow trees to a new flight”.</source>
      <translation>{path} 是另一幅正射影像的核查结果。要将其树木和标注转到本期影像，请使用“在新一期影像中追踪树木”。</translation>
    </message>
    <message>
      <source>{path} is an accuracy sample. A model that learnt from it could not be assessed by it, so choose other labels.</source>
      <translation>{path} 是精度验证样本。模型学习它之后就不能再用它评价，请另选标注。</translation>
    </message>
    <message>
      <source>{path} is an input of this job. Choose another output file.</source>
      <translation>{path} 是此任务的输入。请另选输出文件。</translation>
    </message>
    <message>
      <source>{path} is being edited. Save the edits and stop editing in QGIS, then start again.</source>
      <translation>{path} 正在被编辑。请在 QGIS 中保存并停止编辑，然后重新开始。</translation>
    </message>
    <message>
      <source>{path} is both the map and the reference. Choose another reference.</source>
      <translation>{path} 既是地图又是参考数据。请另选参考数据。</translation>
    </message>
    <message>
      <source>{path} is cut short or damaged: some of its pixels cannot be read. Copy or export it again.</source>
      <translation>{path} 不完整或已损坏：部分像元无法读取。请重新复制或导出。</translation>
    </message>
    <message>
      <source>{path} is damaged or is not a MonoCrown model. Copy it again, or choose another model.</source>
      <translation>{path} 已损坏或不是 MonoCrown 模型。请重新复制，或另选模型。</translation>
    </message>
    <message>
      <source>{path} is damaged or was not made by MonoCrown, and will not be replaced. Choose another output folder.</source>
      <translation>{path} 已损坏或不是由 MonoCrown 生成，不会被替换。请另选输出文件夹。</translation>
    </message>
    <message>
      <source>{path} is damaged, perhaps because it was copied or synced while it was being saved. Let the syncing finish, copy it again, or restore an earlier version of it.</source>
      <translation>{path} 已损坏，可能是在保存过程中被复制或同步。请等待同步完成、重新复制，或恢复较早的版本。</translation>
    </message>
    <message>
      <source>{path} is damaged. Export the tiles again into an empty folder.</source>
      <translation>{path} 已损坏。请将瓦片重新导出到空文件夹。</translation>
    </message>
    <message>
      <source>{path} is dissolved: single features hold many trees, and crowns that touched have merged, so they cannot be counted. Use the layer from before it was dissolved. If each part really is one tree, run Multipart to Singleparts first.</source>
      <translation>{path} 已被融合：单个要素包含多棵树，相接的树冠已连成一片，无法计数。请使用融合前的图层。若每个部件确实是一棵树，请先运行“多部件转单部件”。</translation>
    </message>
    <message>
      <source>{path} is empty, cut short, or not a LAS or LAZ file. Copy or export it again.</source>
      <translation>{path} 为空、不完整或不是 LAS 或 LAZ 文件。请重新复制或导出。</translation>
    </message>
    <message>
      <source>{path} is for another version of MonoCrown, or for another system ({system}). Prepare it with this version on a computer like this one.</source>
      <translation>{path} 适用于其他版本的 MonoCrown 或其他系统（{system}）。请在同类电脑上用此版本准备离线包。</translation>
    </message>
    <message>
      <source>{path} is larger than {limit} MB. Check that it is the right file.</source>
      <translation>{path} 大于 {limit} MB。请确认文件是否正确。</translation>
    </message>
    <message>
      <source>{path} is missing. Restore the folder of this network.</source>
      <translation>缺少 {path}。请恢复此神经网络的文件夹。</translation>
    </message>
    <message>
      <source>{path} is not a MonoCrown map with crowns. Choose the crowns.gpkg of the earlier flight. To make a map of your own layer, open that on the Review tab.</source>
      <translation>{path} 不是含树冠的 MonoCrown 地图。请选择前期的 crowns.gpkg。要用您自己的图层生成地图，请在“核查”选项卡中打开它。</translation>
    </message>
    <message>
      <source>{path} is not a colour image that QGIS can open. Choose the orthophoto.</source>
      <translation>{path} 不是 QGIS 能打开的彩色影像。请选择正射影像。</translation>
    </message>
    <message>
      <source>{path} is not a georeferenced raster of classes. Choose species.tif.</source>
      <translation>{path} 不是带地理参考的类别栅格。请选择 species.tif。</translation>
    </message>
    <message>
      <source>{path} is not a layer of points. Choose the sample.</source>
      <translation>{path} 不是点图层。请选择样本。</translation>
    </message>
    <message>
      <source>{path} is not a mask of class numbers from 0 to 255 in one band. Convert it to one.</source>
      <translation>{path} 不是类别编号为 0 到 255 的单波段掩膜。请转换为这种掩膜。</translation>
    </message>
    <message>
      <source>{path} is not a whole offline bundle. Choose the folder monocrown-bundle.</source>
      <translation>{path} 不是完整的离线包。请选择文件夹 monocrown-bundle。</translation>
    </message>
    <message>
      <source>{path} is not georeferenced north up, so it cannot join the folder's other tiles. Move it out, or warp the tiles into one raster.</source>
      <translation>{path} 未按正北朝上配准，无法与文件夹中的其他分幅拼接。请将其移出，或将各分幅重投影为一个栅格。</translation>
    </message>
    <message>
      <source>{path} is the orthophoto that the earlier map was made on. Choose the later flight.</source>
      <translation>{path} 就是前期地图所用的正射影像。请选择后期影像。</translation>
    </message>
    <message>
      <source>{path} lacks a column that is needed, or it is empty. Its heading can be one of: {names}.</source>
      <translation>{path} 缺少必需的列，或该列为空。列名可以是：{names}。</translation>
    </message>
    <message>
      <source>{path} lacks a red, a green or a blue band: it has {bands}. The models need all three, so choose the colour orthophoto of the flight. To go on with false colours, give three band numbers under “Bands”.</source>
      <translation>{path} 缺少红、绿或蓝波段，现有波段为 {bands}。模型三者都需要，请选择该次航摄的彩色正射影像。若要用假彩色继续，请在“波段”中填写三个波段序号。</translation>
    </message>
    <message>
      <source>{path} lists nothing under its header. Add a row for each class.</source>
      <translation>{path} 的表头下没有内容。请为每个类别添加一行。</translation>
    </message>
    <message>
      <source>{path} names no class of the tiles. Their codes are: {codes}.</source>
      <translation>{path} 未列出瓦片的任何类别。瓦片的类别代码为：{codes}。</translation>
    </message>
    <message>
      <source>{path} names no unit, so it was read in metres, and its tallest trees are about {top} m. If that is three times too tall, choose feet under “Unit of the heights”.</source>
      <translation>{path} 未注明单位，已按米读取，最高的树约 {top} m。若这是实际的三倍，请在“高度单位”中选择英尺。</translation>
    </message>
    <message>
      <source>{path} shows no stem of a tree of {height} m or more. Use a scan from the ground, and check its units. An airborne scan seldom shows stems: map an orthophoto instead, with the scan's canopy height model for the heights.</source>
      <translation>{path} 中未发现高 {height} m 及以上树木的树干。请使用地面扫描数据，并检查其单位。机载扫描很少能看到树干：请改为对正射影像制图，并用该扫描的冠层高度模型提供高度。</translation>
    </message>
    <message>
      <source>{path} shows the same ground as {other} in another coordinate system, so the folds could not be kept apart. Warp it to that system, or export it into another folder.</source>
      <translation>{path} 与 {other} 覆盖同一地面但坐标系不同，无法保证各折互不重叠。请将其重投影到该坐标系，或导出到其他文件夹。</translation>
    </message>
    <message>
      <source>{path} spans {side} m, and the limit is {limit} m. Cut a plot out of a scan from the ground, and check its units.</source>
      <translation>{path} 的跨度为 {side} m，上限为 {limit} m。请从地面扫描中裁出一个样地，并检查单位。</translation>
    </message>
    <message>
      <source>{path} was edited while the changes were being fitted in. Start again: the finished work is reused.</source>
      <translation>在并入更改期间，{path} 被编辑过。请重新开始：已完成的工作会被沿用。</translation>
    </message>
    <message>
      <source>{path} was taken for a surface model, so heights are measured from the open ground in it. {count} of {total} crowns have no such ground near them, and no height. A “Terrain model” gives them one. If the file holds tree heights, say so under “Kind of heights”.</source>
      <translation>{path} 被视为表面模型，高度从其中的裸露地面起算。{total} 个树冠中有 {count} 个附近没有这样的地面，因而没有高度；指定“地形模型”即可得到。若文件中已是树高，请在“高度类型”中说明。</translation>
    </message>
    <message>
      <source>{path} was taught on a bundled model that this version lacks. Update MonoCrown.</source>
      <translation>{path} 所依据的内置模型不在此版本中。请更新 MonoCrown。</translation>
    </message>
    <message>
      <source>{path} was written by a newer MonoCrown. Update MonoCrown.</source>
      <translation>{path} 由更新版本的 MonoCrown 生成。请更新 MonoCrown。</translation>
    </message>
    <message>
      <source>{points} points in {strata} classes are in {path}. Label them on the Review tab, which hides the map meanwhile.</source>
      <translation>{strata} 个类别的 {points} 个点已写入 {path}。请在核查页标注，其间地图会被隐藏。</translation>
    </message>
    <message>
      <source>{reviewer} says: {change}</source>
      <translation>{reviewer} 的判定：{change}</translation>
    </message>
    <message>
      <source>{same} trees are the same, {died} died, {gone} are gone and {new} are new. {uncertain} are uncertain, and {not_imaged} are seen in one flight only.</source>
      <translation>{same} 棵树未变，{died} 棵枯死，{gone} 棵消失，{new} 棵新增。{uncertain} 棵不确定，{not_imaged} 棵仅见于一期影像。</translation>
    </message>
    <message>
      <source>{size} points are too few for this map's classes. Give {least} or more.</source>
      <translation>{size} 个样点对此地图的类别来说太少。请至少指定 {least} 个。</translation>
    </message>
    <message>
      <source>{stage}: {time} left</source>
      <translation>{stage}：剩余 {time}</translation>
    </message>
    <message>
      <source>{start} was trained on the tiles that would be held out, so the scores would be too high. Start from the starter model, or choose the “Held-out fold” that it was scored on.</source>
      <translation>{start} 曾用将被留出的瓦片训练，评分会偏高。请从 starter 模型开始，或选择它评分时所用的“留出的折”。</translation>
    </message>
    <message>
      <source>{stems} trees, of which {crowns} are seen from above, are in {path}.</source>
      <translation>{stems} 棵树（其中 {crowns} 棵俯视可见）已存入 {path}。</translation>
    </message>
    <message>
      <source>{steps} steps on {tiles} tiles will take about {time} (hours:minutes) on {device}.</source>
      <translation>在 {device} 上用 {tiles} 个瓦片训练 {steps} 步，约需 {time}（时:分）。</translation>
    </message>
    <message>
      <source>{taken} crowns got their species from a stem. {disputed} doubtful matches come first in the review.</source>
      <translation>{taken} 个树冠由样木确定了树种。{disputed} 个存疑的匹配在核查中排在最前。</translation>
    </message>
    <message>
      <source>{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts come first in the queue.</source>
      <translation>已采纳 {taken} 个树冠，{same} 个原本一致，{disputed} 个冲突。冲突排在队列最前。</translation>
    </message>
    <message>
      <source>{tiles} tiles with {crowns} labelled crowns were written. {path} now holds {total} tiles.</source>
      <translation>已写入 {tiles} 个瓦片，含 {crowns} 个已标注树冠。{path} 现有 {total} 个瓦片。</translation>
    </message>
    <message>
      <source>{value} does not say what a status means. Write each as value=alive, value=dead or value=gone, with semicolons between them.</source>
      <translation>{value} 未说明状态的含义。请逐一写成 值=alive、值=dead 或 值=gone，并用分号“;”分隔。</translation>
    </message>
    <message>
      <source>{value} is no known coordinate system. Give one such as EPSG:32617.</source>
      <translation>无法识别坐标系 {value}。请指定如 EPSG:32617 的坐标系。</translation>
    </message>
    <message>
      <source>{value} is not a coordinate system for this place. Check its code.</source>
      <translation>{value} 不是适用于此地的坐标系。请检查其代码。</translation>
    </message>
  </context>
</TS>
