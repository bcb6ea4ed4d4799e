<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Find your way round walls</source>
        <translation>绕墙寻路</translation>
    </message>
    <message>
        <source>The Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>A wall that opens and closes</source>
        <translation>时开时合的墙</translation>
    </message>
    <message>
        <source>The Night Sky</source>
        <translation>夜空</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>The Wild Wood</source>
        <translation>荒野森林</translation>
    </message>
    <message>
        <source>Stars, diamonds, poison and rising walls</source>
        <translation>星星、钻石、毒药和升起的墙</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>融会贯通</translation>
    </message>
    <message>
        <source>Eat the apples, and keep clear of the pear.</source>
        <translation>吃掉苹果，别撞上那只梨。</translation>
    </message>
    <message>
        <source>Turn early: a corner taken late is a wall.</source>
        <translation>提早转弯：转晚了就会撞墙。</translation>
    </message>
    <message>
        <source>Under the leaves, see how you will come out before you go in.</source>
        <translation>钻到叶子下面之前，先看好怎么出来。</translation>
    </message>
    <message>
        <source>Go into a wing along its edge, and there is room to turn.</source>
        <translation>贴着边进入翅膀，才有地方掉头。</translation>
    </message>
    <message>
        <source>From here on each apple adds two cells. Keep to one side of a doorway.</source>
        <translation>从这关起，每个苹果让你变长两格。过门时请靠一侧走。</translation>
    </message>
    <message>
        <source>Follow one wall into the shell, and the other wall out.</source>
        <translation>沿着一侧的墙进壳，再沿着另一侧出来。</translation>
    </message>
    <message>
        <source>While the frame is dashed, you can leave at one edge and come in at the other.</source>
        <translation>边框是虚线时，可以从一边出去，从对边进来。</translation>
    </message>
    <message>
        <source>The wall closes on your body without harm. Only your head must be through.</source>
        <translation>墙合上时不会伤到蛇身，只要蛇头过去就行。</translation>
    </message>
    <message>
        <source>The dashes swell just before the wall closes.</source>
        <translation>墙快要合上时，虚线会变粗。</translation>
    </message>
    <message>
        <source>Sometimes it is quicker to wait for the wall than to go round.</source>
        <translation>有时等墙打开比绕路更快。</translation>
    </message>
    <message>
        <source>Each gap between the ribs is wide enough to turn in.</source>
        <translation>鱼刺之间的每道空隙都足够掉头。</translation>
    </message>
    <message>
        <source>Go into an arm&apos;s curl along its edge, and leave yourself the way out.</source>
        <translation>贴着边进入卷曲的触手，给自己留条出路。</translation>
    </message>
    <message>
        <source>Enter a portal, and you leave the one with the same letter, heading the same way.</source>
        <translation>进入传送门后，会从字母相同的那个出来，方向不变。</translation>
    </message>
    <message>
        <source>Only portals lead into the planet. Look at the far end before you jump.</source>
        <translation>只有传送门能通往行星内部。传送之前先看看另一头。</translation>
    </message>
    <message>
        <source>These portals go one way: from the capital letter to the small one.</source>
        <translation>这些传送门是单向的：从大写字母通往小写字母。</translation>
    </message>
    <message>
        <source>The beam lifts you into the cabin. The other portals go both ways.</source>
        <translation>光束会把你吸进船舱。其他传送门都是双向的。</translation>
    </message>
    <message>
        <source>Leave a room by another side of its portal than you came in by.</source>
        <translation>离开房间时，要从传送门的另一侧进入，别走来时的那一侧。</translation>
    </message>
    <message>
        <source>Seven rooms and no doors. Learn where each letter leads.</source>
        <translation>七个房间，没有一扇门。记住每个字母通向哪里。</translation>
    </message>
    <message>
        <source>A star is worth more the sooner you catch it. Gold needs stars.</source>
        <translation>星星越早吃到越值钱。想拿金牌就得吃星星。</translation>
    </message>
    <message>
        <source>You grow fast here. A diamond makes you shorter again.</source>
        <translation>在这里你长得很快。钻石能让你重新变短。</translation>
    </message>
    <message>
        <source>Skulls are poison. They come and go, but never right in front of you.</source>
        <translation>骷髅是毒药。它们时隐时现，但绝不会紧挨着出现在你面前。</translation>
    </message>
    <message>
        <source>Each apple cracks the floor, and a wall rises there unless you run over it first.</source>
        <translation>每吃一个苹果，地面就会开裂；不抢先碾过去，那里就会升起一堵墙。</translation>
    </message>
    <message>
        <source>Not every star is worth the risk.</source>
        <translation>不是每颗星星都值得冒险。</translation>
    </message>
    <message>
        <source>Take the diamonds early, while there is room to fetch them.</source>
        <translation>趁还有空间，尽早吃掉钻石。</translation>
    </message>
    <message>
        <source>The gate is shut. Go in by a portal.</source>
        <translation>城门紧闭，从传送门进去吧。</translation>
    </message>
    <message>
        <source>Walls rise inside the ring too. Stamp out the cracks there.</source>
        <translation>石圈里也会升起墙。把那里的裂缝碾平。</translation>
    </message>
    <message>
        <source>Each half of the shield has a portal of its own.</source>
        <translation>盾牌的两半各有自己的传送门。</translation>
    </message>
    <message>
        <source>Stars for the score, diamonds for the room to turn.</source>
        <translation>吃星星赚分数，吃钻石腾空间。</translation>
    </message>
    <message>
        <source>The longer you stay, the less floor is left.</source>
        <translation>待得越久，空地越少。</translation>
    </message>
    <message>
        <source>All that you have learned, at once.</source>
        <translation>把学到的本领全都用上吧。</translation>
    </message>
</context>
<context>
    <name>Coil</name>
    <message>
        <source>Play this many, on seeds N, N+1 and so on (default: 1).</source>
        <translation>要玩的局数，种子依次为 N、N+1 等（默认：1）。</translation>
    </message>
    <message>
        <source>Play this many at once (default: one for each core).</source>
        <translation>同时进行的局数（默认：每个核心一局）。</translation>
    </message>
    <message>
        <source>Stop a game after this many (default: %1).</source>
        <translation>达到此步数后中止一局（默认：%1）。</translation>
    </message>
    <message>
        <source>games: %L1 of %L2, steps: %L3</source>
        <translation>局数：%L1/%L2，步数：%L3</translation>
    </message>
    <message>
        <source>%1 is playable.</source>
        <translation>%1 可以游玩。</translation>
    </message>
    <message>
        <source>Size %1×%2, walls %3, arena %4, starts %5, portal pairs %6</source>
        <translation>大小 %1×%2，墙 %3 格，活动区 %4 格，起点 %5 个，传送门 %6 对</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>指纹 %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Say whether a level can be played, and count its parts.</source>
        <translation>检查关卡能否游玩，并统计其组成部分。</translation>
    </message>
    <message>
        <source>A level file, or a built-in level&apos;s name.</source>
        <translation>关卡文件，或内置关卡的名称。</translation>
    </message>
    <message>
        <source>coil-cli: %1 (see coil-cli --help)</source>
        <translation>coil-cli：%1（参见 coil-cli --help）</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>输出 JSON，每行一个对象。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>the name of the file to write must end in .coil</source>
        <translation>要写入的文件名必须以 .coil 结尾</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Write any readable level as canonical Coil text.</source>
        <translation>将任何可读取的关卡写成规范的 Coil 文本。</translation>
    </message>
    <message>
        <source>A .coil or GNOME Nibbles .gnl file, or a built-in level&apos;s name.</source>
        <translation>.coil 文件、GNOME Nibbles 的 .gnl 文件，或内置关卡的名称。</translation>
    </message>
    <message>
        <source>The file to write or replace.</source>
        <translation>要写入或替换的文件。</translation>
    </message>
    <message>
        <source>%1: score %2, length %3, steps %4, time %5, seed %6</source>
        <translation>%1：得分 %2，长度 %3，步数 %4，用时 %5，种子 %6</translation>
    </message>
    <message>
        <source>Steps to win: mean %L1 ± %L2, fewest %L3, most %L4</source>
        <translation>获胜所用步数：平均 %L1 ± %L2，最少 %L3，最多 %L4</translation>
    </message>
    <message>
        <source>Won %L1 of %L2, crashed %L3, stopped %L4</source>
        <translation>共 %L2 局：获胜 %L1 局，撞毁 %L3 局，中止 %L4 局</translation>
    </message>
    <message>
        <source>Mean score: %L1</source>
        <translation>平均得分：%L1</translation>
    </message>
    <message>
        <source>Usage: coil-cli COMMAND [options]</source>
        <translation>用法：coil-cli 命令 [选项]</translation>
    </message>
    <message>
        <source>coil-cli COMMAND --help lists a command&apos;s options.
Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation>“coil-cli 命令 --help”可列出该命令的选项。
退出状态：0 完成，1 输入有误，2 用法有误。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: coil-cli %1 [options]</source>
        <translation>用法：coil-cli %1 [选项]</translation>
    </message>
    <message>
        <source>expected “%1”</source>
        <translation>应为“%1”</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>需要指定命令</translation>
    </message>
    <message>
        <source>unknown command “%1”</source>
        <translation>未知命令“%1”</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>无法写入输出</translation>
    </message>
    <message>
        <source>the moves are over the limit of %L1 steps</source>
        <translation>走法超过了 %L1 步的上限</translation>
    </message>
    <message>
        <source>move %1 is “%2”; a move is one of U, D, L and R</source>
        <translation>第 %1 步是“%2”；每步只能是 U、D、L、R 之一</translation>
    </message>
    <message>
        <source>--%1 needs --autopilot</source>
        <translation>--%1 需要与 --autopilot 一起使用</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>play needs either --moves or --autopilot</source>
        <translation>play 需要 --moves 和 --autopilot 两者之一</translation>
    </message>
    <message>
        <source>Play a level without a window. Your scores are left alone.</source>
        <translation>不打开窗口玩一个关卡，不影响你的成绩。</translation>
    </message>
    <message>
        <source>Decides where food appears (default: 1).</source>
        <translation>决定食物出现的位置（默认：1）。</translation>
    </message>
    <message>
        <source>One of U, D, L and R a step; - reads standard input.</source>
        <translation>每步为 U、D、L、R 之一；- 表示读取标准输入。</translation>
    </message>
    <message>
        <source>Print a line of JSON for the start and for each step.</source>
        <translation>开局和每一步各输出一行 JSON。</translation>
    </message>
    <message>
        <source>Write the replay; of several games, to FILE-SEED.coilreplay.</source>
        <translation>写入回放；有多局时写入 FILE-SEED.coilreplay。</translation>
    </message>
    <message>
        <source>Let the autopilot steer.</source>
        <translation>交给自动驾驶操控。</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>暂无成绩。</translation>
    </message>
    <message>
        <source>give --csv or --json, not both</source>
        <translation>--csv 和 --json 只能指定一个</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>Show the high scores or, as CSV or JSON, every finished game.</source>
        <translation>显示排行榜，或以 CSV 或 JSON 格式列出所有已结束的对局。</translation>
    </message>
    <message>
        <source>Print CSV with a header line.</source>
        <translation>输出带标题行的 CSV。</translation>
    </message>
    <message>
        <source>Play a replay again, and fail if its recorded result is not true.</source>
        <translation>重新运行回放，若记录的结果不属实则报错。</translation>
    </message>
    <message>
        <source>A .coilreplay file.</source>
        <translation>.coilreplay 文件。</translation>
    </message>
    <message>
        <source>Snake for the desktop.</source>
        <translation>桌面版贪吃蛇。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>A level, a replay, or a built-in level&apos;s name.</source>
        <translation>关卡、回放，或内置关卡的名称。</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>只能打开一个文件</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>what earns a bronze medal</comment>
        <translation>过关</translation>
    </message>
    <message>
        <source>%1 · score %L2</source>
        <translation>%1 · %L2 分</translation>
    </message>
    <message>
        <source>Bronze: win</source>
        <translation>铜牌：过关</translation>
    </message>
    <message>
        <source>Silver: win within %1</source>
        <translation>银牌：在 %1 内过关</translation>
    </message>
    <message>
        <source>Gold: win within %1</source>
        <translation>金牌：在 %1 内过关</translation>
    </message>
    <message>
        <source>Gold: win within %1 with a score of %L2</source>
        <translation>金牌：在 %1 内过关，且得分达到 %L2</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>No medal yet</source>
        <translation>暂无奖牌</translation>
    </message>
    <message>
        <source>Be the last alive</source>
        <translation>活到最后</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>填满棋盘</translation>
    </message>
    <message>
        <source>Eat %L1 or be the last alive</source>
        <translation>吃到 %L1 个食物或活到最后</translation>
    </message>
    <message>
        <source>Eat %L1</source>
        <translation>吃到 %L1 个食物</translation>
    </message>
    <message>
        <source>solid wall</source>
        <translation>实心边界</translation>
    </message>
    <message>
        <source>open border</source>
        <translation>开放边界</translation>
    </message>
    <message>
        <source>wall every %L1 s</source>
        <translation>边界每 %L1 秒切换</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>撞毁</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>Hit the border</source>
        <translation>撞到边界</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>撞到墙</translation>
    </message>
    <message>
        <source>Ran from one portal into another</source>
        <translation>刚出传送门又撞进另一个</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>咬到自己</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>撞到别的蛇</translation>
    </message>
    <message>
        <source>Met head on</source>
        <translation>迎头相撞</translation>
    </message>
    <message>
        <source>Ate poison</source>
        <translation>吃到毒药</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>每日挑战 %1</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 ms</source>
        <translation>%1 · %2 · %3 毫秒</translation>
    </message>
    <message>
        <source>bonus stars</source>
        <translation>奖励星星</translation>
    </message>
    <message>
        <source>shrinking food</source>
        <translation>缩身食物</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>毒药</translation>
    </message>
    <message>
        <source>rising walls</source>
        <translation>升起的墙</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>和平模式</translation>
    </message>
    <message>
        <source>there is no such file or built-in level</source>
        <translation>没有这个文件或内置关卡</translation>
    </message>
    <message>
        <source>the file would be over the limit of %1 MiB; shorten its comments</source>
        <translation>文件将超过 %1 MiB 的上限；请缩短其中的注释</translation>
    </message>
    <message>
        <source>this level has format %1 and was made by a newer version of Coil</source>
        <translation>此关卡的格式为 %1，由更新版本的 Coil 制作</translation>
    </message>
    <message>
        <source>“format” must be %1</source>
        <translation>“format”必须为 %1</translation>
    </message>
    <message>
        <source>a setting needs a colon after its key, as in “goal: 20”</source>
        <translation>设置项的键名后面要有冒号，例如“goal: 20”</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; it is also on line %2</source>
        <translation>键名“%1”重复，第 %2 行也有</translation>
    </message>
    <message>
        <source>the setting “%1” must stand above the map</source>
        <translation>设置项“%1”必须写在地图上方</translation>
    </message>
    <message>
        <source>this text is over the limit of %1 characters</source>
        <translation>这段文本超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>unknown key “%1”; the keys are %2</source>
        <translation>未知键名“%1”；可用的键名有 %2</translation>
    </message>
    <message>
        <source>unknown symbol %1; a map is made of . # * ^ v &lt; &gt; and the portals A to J</source>
        <translation>未知符号 %1；地图由 . # * ^ v &lt; &gt; 和传送门 A 到 J 组成</translation>
    </message>
    <message>
        <source>the map is over the limit of %1×%1 cells</source>
        <translation>地图超过了 %1×%1 格的上限</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and the map %2; a space is not a cell, so write “.” for floor</source>
        <translation>行宽不一致：此行宽 %1 格，而地图宽 %2 格；空格不算格子，空地请写“.”</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and the map %2</source>
        <translation>行宽不一致：此行宽 %1 格，而地图宽 %2 格</translation>
    </message>
    <message>
        <source>there is no map: the level is empty</source>
        <translation>没有地图：关卡是空的</translation>
    </message>
    <message>
        <source>the map is under the limit of %1×%1 cells</source>
        <translation>地图小于 %1×%1 格的下限</translation>
    </message>
    <message>
        <source>a Nibbles level has %1 rows, and this is one more</source>
        <translation>Nibbles 关卡应有 %1 行，此行是多余的</translation>
    </message>
    <message>
        <source>unknown symbol %1 in a Nibbles level</source>
        <translation>Nibbles 关卡中有未知符号 %1</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and a Nibbles level %2</source>
        <translation>行宽不一致：此行宽 %1 格，而 Nibbles 关卡宽 %2 格</translation>
    </message>
    <message>
        <source>the warp at (%1, %2) leads to a random place in Nibbles; in Coil it is floor</source>
        <translation>(%1, %2) 处的传送点在 Nibbles 中通往随机位置；在 Coil 中是空地</translation>
    </message>
    <message>
        <source>this worm has no free floor for its head, %1 cells ahead</source>
        <translation>这条虫前方第 %1 格不是空地，无法放置头部</translation>
    </message>
    <message>
        <source>a Nibbles level has %1 rows, and this one only %2</source>
        <translation>Nibbles 关卡应有 %1 行，此关卡只有 %2 行</translation>
    </message>
    <message>
        <source>the map has no start; place one of ^ v &lt; &gt;</source>
        <translation>地图没有起点；请放置 ^ v &lt; &gt; 之一</translation>
    </message>
    <message>
        <source>the map has more than %1 starts</source>
        <translation>地图的起点超过了 %1 个</translation>
    </message>
    <message>
        <source>lone portal: %1 needs a partner, as in %1 and %1, or %1 and %2</source>
        <translation>传送门落单：%1 需要配对，例如 %1 和 %1，或 %1 和 %2</translation>
    </message>
    <message>
        <source>portal %1 must be one pair: %1 and %1, or %1 and %2</source>
        <translation>传送门 %1 必须恰好是一对：%1 和 %1，或 %1 和 %2</translation>
    </message>
    <message>
        <source>the arena is empty: the first start reaches no place to circle in</source>
        <translation>活动区为空：从第一个起点到不了任何可以绕圈的地方</translation>
    </message>
    <message>
        <source>food lies outside the arena, out of reach or in a dead end</source>
        <translation>有食物在活动区之外，无法到达或位于死胡同</translation>
    </message>
    <message>
        <source>a start cannot reach the arena</source>
        <translation>有起点无法到达活动区</translation>
    </message>
    <message>
        <source>“length” is out of range: this arena has room for at most %1</source>
        <translation>“length”超出范围：此活动区最多容纳 %1 格</translation>
    </message>
    <message>
        <source>“%1” is out of range: it must be at least one step, %2 ms</source>
        <translation>“%1”超出范围：不能短于一步，即 %2 毫秒</translation>
    </message>
    <message>
        <source>a start faces a wall, so its snake must turn in the very first step</source>
        <translation>有起点正对着墙，那条蛇第一步就必须转弯</translation>
    </message>
    <message>
        <source>floor lies outside the arena and never gets food (cells: %1)</source>
        <translation>有空地在活动区之外，永远不会出现食物（%1 格）</translation>
    </message>
    <message>
        <source>part of the arena can be reached only while the wall is open (cells: %1)</source>
        <translation>部分活动区只有在边界开放时才能到达（%1 格）</translation>
    </message>
    <message>
        <source>the board cannot be filled: coloured as a chessboard, it has room for a snake of only %1 cells; set a number as the goal</source>
        <translation>棋盘无法填满：按黑白相间染色计算，最多只能容纳 %1 格长的蛇；请将目标设为数字</translation>
    </message>
    <message>
        <source>rising walls can leave a board that cannot be filled; set a number as the goal</source>
        <translation>升起的墙可能使棋盘无法填满；请将目标设为数字</translation>
    </message>
    <message>
        <source>%1, score %2, length %3, steps %4, time %5</source>
        <translation>%1，得分 %2，长度 %3，步数 %4，用时 %5</translation>
    </message>
    <message>
        <source>the replay is cut short; ask for the whole file</source>
        <translation>回放不完整；请索取完整的文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>this is not a Coil replay</source>
        <translation>这不是 Coil 回放</translation>
    </message>
    <message>
        <source>the replay was made by a newer version of Coil (format %1)</source>
        <translation>此回放由更新版本的 Coil 生成（格式 %1）</translation>
    </message>
    <message>
        <source>the replay has been altered or damaged</source>
        <translation>回放已被改动或损坏</translation>
    </message>
    <message>
        <source>the replay has been altered: it claims “%1” but plays as “%2”</source>
        <translation>回放已被改动：记录为“%1”，实际运行结果却是“%2”</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MiB</source>
        <translation>超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the replay is damaged</source>
        <translation>回放已损坏</translation>
    </message>
    <message>
        <source>the replay is over the limit of %L1 steps</source>
        <translation>回放超过了 %L1 步的上限</translation>
    </message>
    <message>
        <source>the replay&apos;s level cannot be played: %1</source>
        <translation>回放中的关卡无法游玩：%1</translation>
    </message>
    <message>
        <source>the replay has more players than its level has starts</source>
        <translation>回放中的玩家数多于关卡的起点数</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Whether the edge stops a snake or lets it through</source>
        <translation>边缘是挡住蛇，还是让蛇穿过</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>定时</translation>
    </message>
    <message>
        <source>Border period</source>
        <translation>边界周期</translation>
    </message>
    <message>
        <source>Time between a timed wall&apos;s changes</source>
        <translation>定时边界每次切换的间隔</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>每步时长</translation>
    </message>
    <message>
        <source>The time that one move takes</source>
        <translation>移动一步所用的时间</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>What each food takes off the step</source>
        <translation>每吃一个食物，每步缩短的时间</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>A snake&apos;s length at the start</source>
        <translation>蛇的初始长度</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Cells gained from a food</source>
        <translation>每个食物增加的格数</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>The score for a food</source>
        <translation>每个食物的得分</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>The most foods on the board at once</source>
        <translation>棋盘上同时存在的食物上限</translation>
    </message>
    <message>
        <source>Food period</source>
        <translation>食物周期</translation>
    </message>
    <message>
        <source>Time between new foods</source>
        <translation>新食物出现的间隔</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>蛇尾</translation>
    </message>
    <message>
        <source>Whether a head may take the cell that a tail is leaving</source>
        <translation>蛇头能否进入蛇尾正要离开的格子</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>可通过</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The number of foods that wins</source>
        <translation>获胜所需的食物数量</translation>
    </message>
    <message>
        <source>Bonus every</source>
        <translation>奖励间隔</translation>
    </message>
    <message>
        <source>The number of foods after which a bonus star appears</source>
        <translation>每吃多少个食物出现一颗奖励星星</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Shrinker every</source>
        <translation>缩身间隔</translation>
    </message>
    <message>
        <source>The number of foods after which a shrinking food appears</source>
        <translation>每吃多少个食物出现一个缩身食物</translation>
    </message>
    <message>
        <source>Shrink by</source>
        <translation>缩短格数</translation>
    </message>
    <message>
        <source>Cells lost to a shrinking food</source>
        <translation>每个缩身食物减少的格数</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒药</translation>
    </message>
    <message>
        <source>The number of poisons on the board; eating one ends the game</source>
        <translation>棋盘上的毒药数量；吃到即游戏结束</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Item time</source>
        <translation>道具时限</translation>
    </message>
    <message>
        <source>How long a bonus or a shrinking food stays; poison stays longer</source>
        <translation>奖励星星或缩身食物停留的时间；毒药停留得更久</translation>
    </message>
    <message>
        <source>Rising walls</source>
        <translation>升起的墙</translation>
    </message>
    <message>
        <source>The number of walls that rise for each food eaten</source>
        <translation>每吃一个食物升起的墙数</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平模式</translation>
    </message>
    <message>
        <source>Whether a snake that would crash waits for a turn instead</source>
        <translation>蛇即将撞上时，是否停下来等待转向</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>“%1” has no value; it takes %2</source>
        <translation>“%1”没有值；可用的值为 %2</translation>
    </message>
    <message>
        <source>“%1” is out of range for “%2”, which takes %3</source>
        <translation>“%1”超出了“%2”的范围；可用的值为 %3</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: the separator may mark thousands or decimals; write %2 or %3</source>
        <translation>“%1”有歧义：分隔符可能是千位分隔符，也可能是小数点；请写成 %2 或 %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>%1 to %2 whole milliseconds</source>
        <translation>%1 到 %2 毫秒（整数）</translation>
    </message>
    <message>
        <source>%1 to %2 seconds, in whole milliseconds</source>
        <translation>%1 到 %2 秒（精确到毫秒）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>无法打开：%1</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>these bytes are not Unicode text; save the file as UTF-8</source>
        <translation>这些字节不是 Unicode 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the game is no longer stored</source>
        <translation>这局游戏的记录已不存在</translation>
    </message>
    <message>
        <source>it is from a newer version of Coil</source>
        <translation>它来自更新版本的 Coil</translation>
    </message>
    <message>
        <source>it is not Coil&apos;s database</source>
        <translation>它不是 Coil 的数据库</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1，第 %2 版</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>the text is over the limit of %1 MiB</source>
        <translation>文本超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Drag to draw walls · the right button erases</source>
        <translation>拖动以画墙 · 右键擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to turn anything into floor</source>
        <translation>拖动以将任何内容变为空地</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from end to end · Shift keeps it straight</source>
        <translation>从一端拖到另一端 · 按住 Shift 保持平直</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a square</source>
        <translation>从一角拖到对角 · 按住 Shift 画正方形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a circle</source>
        <translation>从一角拖到对角 · 按住 Shift 画圆</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill a region with wall · the right button clears one</source>
        <translation>单击以用墙填充区域 · 右键清除区域</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Drag the way the snake heads · click a start to turn it · the right button removes one</source>
        <translation>朝蛇前进的方向拖动 · 单击起点可转向 · 右键移除</translation>
    </message>
    <message>
        <source>Click to place food that is there from the start</source>
        <translation>单击以放置开局就有的食物</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>双向传送门</translation>
    </message>
    <message>
        <source>Drag from one end to the other · drag an end to move it</source>
        <translation>从一端拖到另一端 · 拖动端点可移动它</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>单向传送门</translation>
    </message>
    <message>
        <source>Drag from the way in to the way out · drag an end to move it</source>
        <translation>从入口拖到出口 · 拖动端点可移动它</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落败</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message numerus="yes">
        <source>%n snake(s)</source>
        <translation>
            <numerusform>%n 条蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自动驾驶</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小时</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Board filled!</source>
        <translation>棋盘填满了！</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Keypad 8456</source>
        <translation>小键盘 8456</translation>
    </message>
    <message>
        <source>the animation could not be encoded</source>
        <translation>无法编码动画</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Replays (*.coilreplay)</source>
        <translation>回放 (*.coilreplay)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>回放速度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>About Coil</source>
        <translation>关于 Coil</translation>
    </message>
    <message>
        <source>Snake for the desktop, with a level editor, replays and an autopilot.</source>
        <translation>桌面版贪吃蛇，带有关卡编辑器、回放和自动驾驶。</translation>
    </message>
    <message>
        <source>It runs on Qt %1. The translations are model-made.</source>
        <translation>基于 Qt %1 运行。译文由 AI 模型生成。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A day and a month, as QLocale takes them.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>%1 %L2</source>
        <comment>one of several rivals, as in Hunter 2</comment>
        <translation>%1 %L2</translation>
    </message>
    <message>
        <source>Rookie</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Hunter</source>
        <translation>猎手</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>老将</translation>
    </message>
    <message>
        <source>First to eat %L1</source>
        <translation>率先吃到 %L1 个食物</translation>
    </message>
    <message>
        <source>The last one alive</source>
        <translation>活到了最后</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>不分胜负</translation>
    </message>
    <message>
        <source>The last snakes crashed together</source>
        <translation>最后几条蛇同时撞毁</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>two sets of keys</comment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Round %L1: match point</source>
        <translation>第 %L1 回合：赛点</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Press a direction key to start</source>
        <translation>按方向键开始</translation>
    </message>
    <message>
        <source>%1 · %2 for a rematch</source>
        <translation>%1 · 按 %2 再赛一场</translation>
    </message>
    <message>
        <source>%1 · %2 for the next round</source>
        <translation>%1 · 按 %2 进入下一回合</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 赢得比赛！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 赢得本回合</translation>
    </message>
    <message>
        <source>&amp;Daily challenge</source>
        <translation>每日挑战(&amp;D)</translation>
    </message>
    <message>
        <source>Edit a &amp;recent level</source>
        <translation>编辑最近的关卡(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Draw at the cursor</source>
        <translation>在光标处绘制</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>打开菜单</translation>
    </message>
    <message>
        <source>Go to another control</source>
        <translation>转到其他控件</translation>
    </message>
    <message>
        <source>Editing a level</source>
        <translation>编辑关卡时</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏时</translation>
    </message>
    <message>
        <source>Watching a replay</source>
        <translation>观看回放时</translation>
    </message>
    <message>
        <source>Autopilot&apos;s &amp;rate</source>
        <translation>自动驾驶倍速(&amp;R)</translation>
    </message>
    <message>
        <source>How fast the autopilot plays</source>
        <translation>自动驾驶的快慢</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (%2 ms a step)</source>
        <translation>%1（每步 %2 毫秒）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The speed of the next game</source>
        <translation>下一局的速度</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Levels and replays (*.coil *.gnl *.coilreplay);;All files (*)</source>
        <translation>关卡和回放 (*.coil *.gnl *.coilreplay);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Wall timer</source>
        <translation>边界计时器</translation>
    </message>
    <message>
        <source>“%1” plays as recorded.</source>
        <translation>“%1”的运行结果与记录一致。</translation>
    </message>
    <message>
        <source>Add to my replays</source>
        <translation>添加到我的回放</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>&amp;Import replays…</source>
        <translation>导入回放(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the game…</source>
        <translation>导出这一局…</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>规则和按键(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Coil</source>
        <translation>关于 Coil(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全屏(&amp;U)</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>静音(&amp;U)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>常规(&amp;G)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>对战(&amp;V)…</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>A match against friends or the computer</source>
        <translation>与朋友或电脑比赛</translation>
    </message>
    <message>
        <source>&amp;Grid lines</source>
        <translation>网格线(&amp;G)</translation>
    </message>
    <message>
        <source>Cell &amp;numbers</source>
        <translation>格子坐标(&amp;N)</translation>
    </message>
    <message>
        <source>Always show the &amp;whole board</source>
        <translation>始终显示整个棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Unranked practice</source>
        <translation>练习（不计排名）</translation>
    </message>
    <message>
        <source>&amp;Watch this game</source>
        <translation>观看本局(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Move in the replay</source>
        <translation>回放定位(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the title of a file dialog</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>the folder is read-only or full</source>
        <translation>文件夹为只读或已满</translation>
    </message>
    <message>
        <source>Drag to select · drag the selection to move it, with Shift to copy it</source>
        <translation>拖动以选择 · 拖动选区可移动，按住 Shift 可复制</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 to go on · %2 to try again</source>
        <translation>按 %1 继续 · 按 %2 重试</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Boulevards</source>
        <translation>林荫大道</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Endless Trails</source>
        <translation>无尽轨迹</translation>
    </message>
    <message>
        <source>Floodgates</source>
        <translation>水闸</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四间房</translation>
    </message>
    <message>
        <source>Light Cycles</source>
        <translation>光轮摩托</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>虫洞</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Breakers</source>
        <translation>浪花</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>地下墓穴</translation>
    </message>
    <message>
        <source>Coat of Arms</source>
        <translation>纹章</translation>
    </message>
    <message>
        <source>Cobweb</source>
        <translation>蛛网</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Crescent</source>
        <translation>新月</translation>
    </message>
    <message>
        <source>Crown Jewels</source>
        <translation>王室珍宝</translation>
    </message>
    <message>
        <source>Drink Me</source>
        <translation>喝我吧</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Fishbone</source>
        <translation>鱼骨</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>城门楼</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Kraken</source>
        <translation>北海巨妖</translation>
    </message>
    <message>
        <source>Lift-off</source>
        <translation>发射升空</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜猫子</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>老橡树</translation>
    </message>
    <message>
        <source>Ouroboros</source>
        <translation>衔尾蛇</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>帆船赛</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Skeleton Key</source>
        <translation>万能钥匙</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Space Station</source>
        <translation>空间站</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石阵</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒蘑菇</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>天外来客</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>落果</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>方格</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>口袋</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Level editor</source>
        <translation>关卡编辑器</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Handheld</source>
        <translation>掌机</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
</context>
<context>
    <name>coil::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>coil::CampaignBar</name>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>%1 · level %L2 of %L3</source>
        <translation>%1 · 第 %L2 关，共 %L3 关</translation>
    </message>
    <message>
        <source>Medals are won only at the level&apos;s own speed and border.</source>
        <translation>只有使用关卡原本的速度和边界才能获得奖牌。</translation>
    </message>
</context>
<context>
    <name>coil::CampaignGuide</name>
    <message>
        <source>Ne&amp;xt level</source>
        <translation>下一关(&amp;X)</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>%1 for the next level, %2 · %3 to play again</source>
        <translation>按 %1 进入下一关“%2” · 按 %3 再玩一次</translation>
    </message>
    <message>
        <source>That was the last level · %1 to play again</source>
        <translation>这是最后一关 · 按 %1 再玩一次</translation>
    </message>
</context>
<context>
    <name>coil::CampaignModel</name>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>Medals: %L1 of %L2</source>
        <translation>奖牌：%L1/%L2</translation>
    </message>
</context>
<context>
    <name>coil::CausesChart</name>
    <message>
        <source>Causes of death</source>
        <translation>死因</translation>
    </message>
    <message>
        <source>What ends your games will appear here.</source>
        <translation>这里会显示你每局失败的原因。</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>%L1 · %2</source>
        <translation>%L1 · %2</translation>
    </message>
</context>
<context>
    <name>coil::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Ready to play, with an arena of %L1 cells</source>
        <translation>可以游玩，活动区共 %L1 格</translation>
    </message>
</context>
<context>
    <name>coil::Desktop</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
</context>
<context>
    <name>coil::DistributionChart</name>
    <message>
        <source>Distribution of scores</source>
        <translation>得分分布</translation>
    </message>
    <message>
        <source>How often you reach each score will appear here.</source>
        <translation>这里会显示你取得各档得分的次数。</translation>
    </message>
    <message>
        <source>Games that scored %L1 to %L2: %L3</source>
        <translation>得分在 %L1 到 %L2 之间的局数：%L3</translation>
    </message>
</context>
<context>
    <name>coil::EditActions</name>
    <message>
        <source>&amp;Try it</source>
        <translation>试玩(&amp;T)</translation>
    </message>
    <message>
        <source>Pro&amp;ve it</source>
        <translation>验证(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Close editor</source>
        <translation>关闭编辑器(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>调整大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;level as text</source>
        <translation>将关卡复制为文本(&amp;L)</translation>
    </message>
    <message>
        <source>Paste level &amp;from text</source>
        <translation>从文本粘贴关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>实心图形</translation>
    </message>
    <message>
        <source>Mirror left-right</source>
        <translation>左右镜像</translation>
    </message>
    <message>
        <source>Mirror top-bottom</source>
        <translation>上下镜像</translation>
    </message>
    <message>
        <source>Flip left-right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip top-bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>显示整个棋盘(&amp;F)</translation>
    </message>
    <message>
        <source>The level is on the clipboard as text</source>
        <translation>关卡已作为文本复制到剪贴板</translation>
    </message>
    <message>
        <source>Paste level</source>
        <translation>粘贴关卡</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>剪贴板中没有关卡：%1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>coil::EditMode</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Not playable yet: %1</source>
        <translation>还不能游玩：%1</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 未保存</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 · %2 and %3 flip · %4 rotates</source>
        <translation>%1 · %2 和 %3 翻转 · %4 旋转</translation>
    </message>
</context>
<context>
    <name>coil::EditorDoor</name>
    <message>
        <source>&amp;Edit level</source>
        <translation>编辑关卡(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Back to e&amp;ditor</source>
        <translation>返回编辑器(&amp;D)</translation>
    </message>
    <message>
        <source>This is your unsaved work.</source>
        <translation>这是你尚未保存的作品。</translation>
    </message>
    <message>
        <source>Edit the level just played</source>
        <translation>编辑刚玩过的关卡</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>%1 · %2 to edit</source>
        <translation>%1 · 按 %2 编辑</translation>
    </message>
</context>
<context>
    <name>coil::EditorPanel</name>
    <message>
        <source>Draw walls and portals, set the rules, and try your level at once.</source>
        <translation>绘制墙和传送门，设置规则，随时试玩你的关卡。</translation>
    </message>
</context>
<context>
    <name>coil::ExportActions</name>
    <message>
        <source>E&amp;xport this game…</source>
        <translation>导出本局(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Replay file…</source>
        <translation>回放文件(&amp;R)…</translation>
    </message>
    <message>
        <source>A stretch as an animated &amp;GIF…</source>
        <translation>将片段存为 GIF 动画(&amp;G)…</translation>
    </message>
    <message>
        <source>This frame as a &amp;PNG…</source>
        <translation>将当前帧存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
</context>
<context>
    <name>coil::GameChoices</name>
    <message>
        <source>Level&apos;s speed</source>
        <translation>关卡速度</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>悠闲</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢速</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>中速</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Frantic</source>
        <translation>疯狂</translation>
    </message>
</context>
<context>
    <name>coil::GameLibrary</name>
    <message>
        <source>Your scores were saved by a newer version of Coil, so this one leaves them alone. You can play on and export replays.</source>
        <translation>你的成绩是由更新版本的 Coil 保存的，此版本不会改动它们。你仍可继续游戏并导出回放。</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1 (%2). You can play on and export replays.</source>
        <translation>无法将游戏记录保存到 %1（%2）。你仍可继续游戏并导出回放。</translation>
    </message>
    <message>
        <source>Your scores were damaged, so new ones have been started. The old file is kept as %1.</source>
        <translation>你的成绩文件已损坏，现已重新开始记录。旧文件保留为 %1。</translation>
    </message>
</context>
<context>
    <name>coil::GamePresenter</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>已吃</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>coil::GeneralPage</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动态效果</translation>
    </message>
    <message>
        <source>Only the snakes move: no confetti, pulses or spinning rings.</source>
        <translation>只有蛇会动：没有彩纸、脉动或旋转的圆环。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>减弱动态效果(&amp;R)</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>跟随系统（%1）</translation>
    </message>
</context>
<context>
    <name>coil::GenerateDialog</name>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>样式(&amp;T)</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Scattered blocks</source>
        <translation>零散方块</translation>
    </message>
    <message>
        <source>Wa&amp;lls</source>
        <translation>墙(&amp;L)</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
</context>
<context>
    <name>coil::GifDialog</name>
    <message>
        <source>Export an animated GIF</source>
        <translation>导出 GIF 动画</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Frames exported</source>
        <translation>已导出的帧数</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Size of the picture</source>
        <translation>画面大小</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>每秒 %L1 帧</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒帧数</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>开始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>结束(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message numerus="yes">
        <source>That is over %n minute(s). Choose less, or a higher speed.</source>
        <translation>
            <numerusform>时长超过了 %n 分钟。请缩短片段或提高速度。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2. The animation lasts %3.</source>
        <translation>从 %1 到 %2，动画时长 %3。</translation>
    </message>
    <message>
        <source>Animated GIF images (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
</context>
<context>
    <name>coil::HeatMap</name>
    <message>
        <source>Where you crash</source>
        <translation>撞毁位置</translation>
    </message>
    <message>
        <source>Your crashes will be marked on the level&apos;s map.</source>
        <translation>你撞毁的位置会标在关卡地图上。</translation>
    </message>
    <message>
        <source>Crashes at %1, %2: %L3</source>
        <translation>在 (%1, %2) 撞毁的次数：%L3</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 次</translation>
    </message>
    <message>
        <source>%L1 times</source>
        <translation>%L1 次</translation>
    </message>
</context>
<context>
    <name>coil::KeyMap</name>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Steering: player 1</source>
        <translation>转向：玩家 1</translation>
    </message>
    <message>
        <source>Steering: player 2, or a player alone</source>
        <translation>转向：玩家 2，或单人游戏</translation>
    </message>
    <message>
        <source>Steering: player 3</source>
        <translation>转向：玩家 3</translation>
    </message>
    <message>
        <source>Steering: player 4</source>
        <translation>转向：玩家 4</translation>
    </message>
</context>
<context>
    <name>coil::KeysHelp</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>按键可以在设置中更改。</translation>
    </message>
</context>
<context>
    <name>coil::KeysPage</name>
    <message>
        <source>C&amp;hange…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>清除按键(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>默认(&amp;D)</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>查找命令或按键</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>命令及其按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Restore &amp;all defaults</source>
        <translation>全部恢复默认(&amp;A)</translation>
    </message>
    <message>
        <source>Press a key, or Esc to cancel</source>
        <translation>请按一个键，或按 Esc 取消</translation>
    </message>
    <message>
        <source>A steering key is one key on its own.</source>
        <translation>转向键只能是单个键，不能是组合键。</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <extracomment>A command, and the group that it is listed in.</extracomment>
        <translation>“%1”（%2）</translation>
    </message>
    <message>
        <source>%1 is kept for %2.</source>
        <translation>%1 已保留给%2。</translation>
    </message>
    <message>
        <source>%1 is already the key for %2.</source>
        <translation>%1 已用于%2。</translation>
    </message>
    <message>
        <source>&amp;Use it here</source>
        <translation>改用于此处(&amp;U)</translation>
    </message>
</context>
<context>
    <name>coil::LevelBrowser</name>
    <message>
        <source>&amp;Play</source>
        <translation>开始游戏(&amp;P)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>关卡集</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>闯关(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lassics</source>
        <translation>经典(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;My levels</source>
        <translation>我的关卡(&amp;M)</translation>
    </message>
    <message>
        <source>Search by name, author or rule</source>
        <translation>按名称、作者或规则搜索</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>&amp;New level</source>
        <translation>新建关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Show my &amp;folder</source>
        <translation>打开我的文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation>编辑副本(&amp;E)</translation>
    </message>
    <message>
        <source>No level here matches the search.</source>
        <translation>这里没有符合搜索条件的关卡。</translation>
    </message>
    <message>
        <source>Levels that you save or copy into this folder appear here:
%1</source>
        <translation>保存或复制到此文件夹的关卡会显示在这里：
%1</translation>
    </message>
</context>
<context>
    <name>coil::LevelCardDelegate</name>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
</context>
<context>
    <name>coil::LevelDocument</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>更改作者</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
</context>
<context>
    <name>coil::LevelFiles</name>
    <message>
        <source>No safety copy of your unsaved work could be kept: %1</source>
        <translation>无法为未保存的作品保留备份：%1</translation>
    </message>
    <message>
        <source>The level could not be opened.</source>
        <translation>无法打开关卡。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>覆盖后，那些修改将会丢失。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>如果丢弃，更改将会丢失。</translation>
    </message>
    <message>
        <source>Coil ended before a level was saved.</source>
        <translation>Coil 上次退出时有关卡尚未保存。</translation>
    </message>
    <message>
        <source>Restore your work on “%1”?</source>
        <translation>要恢复你对“%1”的编辑吗？</translation>
    </message>
    <message>
        <source>It cannot be restored: %1</source>
        <translation>无法恢复：%1</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>The level was not saved. Your work is still open, and the file is as it was.</source>
        <translation>关卡未能保存。你的作品仍处于打开状态，文件也保持原样。</translation>
    </message>
    <message>
        <source>Save level</source>
        <translation>保存关卡</translation>
    </message>
    <message>
        <source>Coil levels (*.coil)</source>
        <translation>Coil 关卡 (*.coil)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
</context>
<context>
    <name>coil::LevelForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>coil::LevelListModel</name>
    <message>
        <source>Draft: %1</source>
        <translation>草稿：%1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>coil::MainWindow</name>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>coil::MapDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>coil::MatchDirector</name>
    <message>
        <source>Round</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>First to</source>
        <translation>所需胜场</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>The rivals finish the round at speed</source>
        <translation>对手将快速打完本回合</translation>
    </message>
    <message>
        <source>%1 to pause · %2 to start the round again</source>
        <translation>按 %1 暂停 · 按 %2 重开本回合</translation>
    </message>
</context>
<context>
    <name>coil::Pen</name>
    <message>
        <source>All ten portal letters are in use.</source>
        <translation>十个传送门字母都已用完。</translation>
    </message>
</context>
<context>
    <name>coil::PilotControl</name>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自动驾驶(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hint: show the route</source>
        <translation>提示：显示路线(&amp;H)</translation>
    </message>
    <message>
        <source>Autopilot &amp;faster</source>
        <translation>自动驾驶加速(&amp;F)</translation>
    </message>
    <message>
        <source>Autopilot s&amp;lower</source>
        <translation>自动驾驶减速(&amp;L)</translation>
    </message>
    <message>
        <source>Let the autopilot steer. The game is then not ranked.</source>
        <translation>交给自动驾驶操控。本局将不计排名。</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>This game is not ranked · %1 to hide the route</source>
        <translation>本局不计排名 · 按 %1 隐藏路线</translation>
    </message>
    <message>
        <source>%1 to steer yourself · %2 and %3 for the rate · %4 for the route</source>
        <translation>按 %1 自己操控 · 按 %2 和 %3 调倍速 · 按 %4 看路线</translation>
    </message>
    <message>
        <source>Autopilot: planning</source>
        <translation>自动驾驶：规划中</translation>
    </message>
    <message>
        <source>Autopilot: a win is certain</source>
        <translation>自动驾驶：必胜</translation>
    </message>
    <message>
        <source>Autopilot: attempting a win</source>
        <translation>自动驾驶：争取获胜</translation>
    </message>
</context>
<context>
    <name>coil::PlayMode</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Press a direction key to start</source>
        <translation>按方向键开始</translation>
    </message>
    <message>
        <source>%1 or %2 to turn · %3 to pause · %4 to restart</source>
        <translation>%1 或 %2 转向 · %3 暂停 · %4 重新开始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 to go on · %2 to restart</source>
        <translation>按 %1 继续 · 按 %2 重新开始</translation>
    </message>
    <message>
        <source>%1 or %2 to play again</source>
        <translation>按 %1 或 %2 再玩一次</translation>
    </message>
    <message>
        <source>This level keeps its own border, because with that one %1.</source>
        <translation>此关卡保留原本的边界，因为换用所选边界会出现问题：%1。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>开始(&amp;P)</translation>
    </message>
</context>
<context>
    <name>coil::PlayerBox</name>
    <message>
        <source>Whose games to show</source>
        <translation>显示谁的游戏记录</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
</context>
<context>
    <name>coil::ProofBox</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v/%m 局</translation>
    </message>
    <message>
        <source>Games played by the autopilot</source>
        <translation>自动驾驶已玩的局数</translation>
    </message>
    <message>
        <source>The autopilot won %1 of %2.</source>
        <translation>自动驾驶在 %2 局中赢了 %1 局。</translation>
    </message>
    <message>
        <source>Par: %1, %L2 steps.</source>
        <translation>标准成绩：%1，%L2 步。</translation>
    </message>
    <message>
        <source>Its best score was %L1.</source>
        <translation>它的最高得分为 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not end in %L1 steps.</source>
        <translation>
            <numerusform>有 %n 局未能在 %L1 步内结束。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::Race</name>
    <message numerus="yes">
        <source>You beat the ghost by %Ln point(s)</source>
        <translation>
            <numerusform>你赢了幽灵 %Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost wins by %Ln point(s)</source>
        <translation>
            <numerusform>幽灵赢了你 %Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>A dead heat with the ghost</source>
        <translation>与幽灵不分胜负</translation>
    </message>
    <message>
        <source>You beat the ghost by %1</source>
        <translation>你比幽灵快 %1</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>幽灵比你快 %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Beat %L1 in %2 · press a direction key to start</source>
        <translation>挑战 %L1 分、用时 %2 的成绩 · 按方向键开始</translation>
    </message>
</context>
<context>
    <name>coil::RankingModel</name>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Double-click to watch</source>
        <translation>双击观看</translation>
    </message>
</context>
<context>
    <name>coil::RecordChase</name>
    <message>
        <source>Finish</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>%L1 foods</source>
        <translation>%L1 个食物</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Level with your best game</source>
        <translation>与你的最佳成绩持平</translation>
    </message>
    <message>
        <source>%1 s ahead of your best game</source>
        <translation>比你的最佳成绩快 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind your best game</source>
        <translation>比你的最佳成绩慢 %1 秒</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>个人最佳！</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>刷新最佳</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>coil::ReplayFiles</name>
    <message numerus="yes">
        <source>%Ln more file(s) refused.</source>
        <translation>
            <numerusform>另有 %Ln 个文件被拒绝。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the replays through…</source>
        <translation>正在校验回放…</translation>
    </message>
    <message>
        <source>Import replays</source>
        <translation>导入回放</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>There is no room for a temporary file.</source>
        <translation>没有空间存放临时文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replay(s) imported.</source>
        <translation>
            <numerusform>已导入 %Ln 个回放。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::ReplayList</name>
    <message>
        <source>Replays</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>没有找到结果</translation>
    </message>
    <message>
        <source>The search looks at titles, levels and players.</source>
        <translation>搜索范围包括标题、关卡和玩家。</translation>
    </message>
    <message>
        <source>Nothing starred</source>
        <translation>暂无星标</translation>
    </message>
    <message>
        <source>Star a game to find it here.</source>
        <translation>给游戏加上星标，就能在这里找到它。</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>暂无回放</translation>
    </message>
    <message>
        <source>Every game you play appears here. Drop a replay file to import it.</source>
        <translation>你玩的每一局都会显示在这里。拖入回放文件即可导入。</translation>
    </message>
</context>
<context>
    <name>coil::ReplayListModel</name>
    <message>
        <source>Starred</source>
        <translation>已加星标</translation>
    </message>
</context>
<context>
    <name>coil::ReplaysPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the replays</source>
        <translation>搜索回放</translation>
    </message>
    <message>
        <source>Show starred games only</source>
        <translation>只显示加星标的游戏</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>Remove the &amp;star</source>
        <translation>取消星标(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>加星标(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo deleting</source>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>coil::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>居中</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>定位</translation>
    </message>
</context>
<context>
    <name>coil::Roster</name>
    <message>
        <source>Name of player %L1</source>
        <translation>玩家 %L1 的名字</translation>
    </message>
    <message>
        <source>%1 (easy)</source>
        <translation>%1（简单）</translation>
    </message>
    <message>
        <source>%1 (medium)</source>
        <translation>%1（中等）</translation>
    </message>
    <message>
        <source>%1 (hard)</source>
        <translation>%1（困难）</translation>
    </message>
    <message>
        <source>Strength of rival %L1</source>
        <translation>对手 %L1 的实力</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>coil::RulesHelp</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Press a direction key to start. Eat to grow, and keep clear of walls and snakes, your own too. The line under the level’s name says what wins.</source>
        <translation>按方向键开始。吃食物会变长，别撞到墙或蛇，包括你自己。关卡名称下方的那行字写着获胜条件。</translation>
    </message>
    <message>
        <source>Turns are queued and taken one a step, so two quick keys make a U-turn. The eyes show the turn that comes next.</source>
        <translation>转向会排队，每步执行一个，所以快速连按两个键就能掉头。蛇的眼睛会看向下一次转弯的方向。</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盘上的元素</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Scores, and makes you longer.</source>
        <translation>得分，并让你变长。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>碰到即游戏结束。</translation>
    </message>
    <message>
        <source>Solid border</source>
        <translation>实心边界</translation>
    </message>
    <message>
        <source>As deadly as a wall.</source>
        <translation>和墙一样致命。</translation>
    </message>
    <message>
        <source>Open border</source>
        <translation>开放边界</translation>
    </message>
    <message>
        <source>Leads to the opposite edge. When its dashes swell, it is about to close.</source>
        <translation>通往对面的边缘。虚线变粗时，表示即将关闭。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Leads to the other place with the same letter.</source>
        <translation>通往字母相同的另一处。</translation>
    </message>
    <message>
        <source>One-way exit</source>
        <translation>单向出口</translation>
    </message>
    <message>
        <source>A portal lets you out here, but not back in.</source>
        <translation>可以从这里传送出来，但不能由此返回。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>奖励星星</translation>
    </message>
    <message>
        <source>Worth five foods when new, and less the longer it lies.</source>
        <translation>刚出现时抵得上五个食物，放得越久分越少。</translation>
    </message>
    <message>
        <source>Shrinking food</source>
        <translation>缩身食物</translation>
    </message>
    <message>
        <source>Makes you shorter.</source>
        <translation>让你变短。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒药</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>裂缝</translation>
    </message>
    <message>
        <source>A wall is about to rise here.</source>
        <translation>这里即将升起一堵墙。</translation>
    </message>
    <message>
        <source>With several snakes</source>
        <translation>多条蛇同场时</translation>
    </message>
    <message>
        <source>All move at once, and heads that meet both crash. The last snake alive wins, or the first to reach the level’s goal.</source>
        <translation>所有蛇同时移动，蛇头相碰则双双撞毁。活到最后或率先达成关卡目标的蛇获胜。</translation>
    </message>
</context>
<context>
    <name>coil::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>记分牌</translation>
    </message>
    <message>
        <source>%1, rounds won: %2</source>
        <translation>%1，获胜回合数：%2</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
</context>
<context>
    <name>coil::ScoresPanel</name>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Change the player&apos;s name</source>
        <translation>更改玩家名字(&amp;C)</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>暂无成绩</translation>
    </message>
    <message>
        <source>Solo games played without help are ranked here.</source>
        <translation>未使用辅助的单人游戏会在这里排名。</translation>
    </message>
    <message>
        <source>Matches are not ranked</source>
        <translation>比赛不计入排名</translation>
    </message>
</context>
<context>
    <name>coil::Selection</name>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>coil::SplitStrip</name>
    <message>
        <source>Splits</source>
        <translation>分段用时</translation>
    </message>
    <message>
        <source>Splits: this game&apos;s times against those of your best game</source>
        <translation>分段用时：本局与你最佳成绩的对比</translation>
    </message>
</context>
<context>
    <name>coil::StatisticsPanel</name>
    <message>
        <source>All levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>按关卡</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Each level that you play gets a row.</source>
        <translation>你玩过的每个关卡各占一行。</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>按玩家</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Each player gets a row.</source>
        <translation>每位玩家各占一行。</translation>
    </message>
    <message>
        <source>Your games were not exported. %1</source>
        <translation>游戏记录未能导出。%1</translation>
    </message>
    <message>
        <source>Your games were exported to %1.</source>
        <translation>游戏记录已导出到 %1。</translation>
    </message>
    <message>
        <source>Export all games</source>
        <translation>导出所有游戏记录</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Export as &amp;JSON…</source>
        <translation>导出为 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <translation>正在导出游戏记录…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>coil::TableBox</name>
    <message>
        <source>Level, speed and border</source>
        <translation>关卡、速度和边界</translation>
    </message>
</context>
<context>
    <name>coil::TallyTable</name>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最长的蛇</translation>
    </message>
</context>
<context>
    <name>coil::TallyTiles</name>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最长的蛇</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>连续挑战天数</translation>
    </message>
    <message>
        <source>%L1 (best %L2)</source>
        <translation>%L1（最佳 %L2）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>coil::TransportBar</name>
    <message>
        <source>Position in the replay</source>
        <translation>回放进度</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>coil::TrendChart</name>
    <message>
        <source>Score over time</source>
        <translation>得分趋势</translation>
    </message>
    <message>
        <source>Your scores will appear here, game by game.</source>
        <translation>这里会逐局显示你的得分。</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1：%L2</translation>
    </message>
    <message>
        <source>%1: mean %L2, best %L3, of %L4 games</source>
        <translation>%1：平均 %L2，最佳 %L3，共 %L4 局</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>coil::UndoBar</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted</source>
        <translation>
            <numerusform>已删除 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::VersusDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>对战</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>竞技场(&amp;A)</translation>
    </message>
    <message>
        <source>Rounds to &amp;win</source>
        <translation>获胜所需回合(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rivals</source>
        <translation>电脑对手(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Other level…</source>
        <translation>其他关卡(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an arena</source>
        <translation>打开竞技场</translation>
    </message>
    <message>
        <source>Levels (*.coil *.gnl);;All files (*)</source>
        <translation>关卡 (*.coil *.gnl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>此关卡容不下这么多条蛇。</translation>
    </message>
    <message>
        <source>This level was made for fewer snakes. The others start where there is room, which may not be fair.</source>
        <translation>此关卡是为较少的蛇设计的。多出的蛇会从有空位的地方出发，可能不太公平。</translation>
    </message>
</context>
<context>
    <name>coil::WallTimerPanel</name>
    <message>
        <source>Border for the next game</source>
        <translation>下一局的边界</translation>
    </message>
    <message>
        <source>Time between the wall&apos;s changes in the next game</source>
        <translation>下一局中边界每次切换的间隔</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Changing fast</source>
        <translation>快速切换中</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>没有游戏</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>即将关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>The edges wrap round</source>
        <translation>可穿过边缘到达对面</translation>
    </message>
    <message>
        <source>The edges are deadly</source>
        <translation>碰到边缘即撞毁</translation>
    </message>
    <message>
        <source>Closes in %1 s</source>
        <translation>%1 秒后关闭</translation>
    </message>
    <message>
        <source>Opens in %1 s</source>
        <translation>%1 秒后开放</translation>
    </message>
</context>
<context>
    <name>coil::WatchActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious food</source>
        <translation>上一个食物(&amp;V)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next food</source>
        <translation>下一个食物(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take over from here</source>
        <translation>从这里接手(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>竞速(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close replay</source>
        <translation>关闭回放(&amp;C)</translation>
    </message>
    <message>
        <source>Go on from this moment, as unranked practice</source>
        <translation>从这一刻接着玩，作为不计排名的练习</translation>
    </message>
    <message>
        <source>Play the same seed against this run’s ghost</source>
        <translation>使用相同的种子，与这一局的幽灵比赛</translation>
    </message>
</context>
<context>
    <name>coil::WatchMode</name>
    <message>
        <source>Playing the replay through…</source>
        <translation>正在校验回放…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>回放：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>%1 to pause · %2 and %3 to step · %4 to close</source>
        <translation>按 %1 暂停 · 按 %2 和 %3 逐步查看 · 按 %4 关闭</translation>
    </message>
    <message>
        <source>%1 to play · %2 and %3 to step · %4 to close</source>
        <translation>按 %1 播放 · 按 %2 和 %3 逐步查看 · 按 %4 关闭</translation>
    </message>
    <message>
        <source>The replay ends here</source>
        <translation>回放到此结束</translation>
    </message>
    <message>
        <source>%1 to watch again · %2 to close</source>
        <translation>按 %1 再看一遍 · 按 %2 关闭</translation>
    </message>
</context>
<context>
    <name>coil::Workbench</name>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Flip and rotate</source>
        <translation>翻转和旋转</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
</context>
</TS>
