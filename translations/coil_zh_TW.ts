<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Campaign</name>
    <message>
        <source>The Garden</source>
        <translation>花園</translation>
    </message>
    <message>
        <source>Find your way round walls</source>
        <translation>繞牆找路</translation>
    </message>
    <message>
        <source>The Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>A wall that opens and closes</source>
        <translation>時開時關的牆</translation>
    </message>
    <message>
        <source>The Night Sky</source>
        <translation>夜空</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>The Wild Wood</source>
        <translation>荒野森林</translation>
    </message>
    <message>
        <source>Stars, diamonds, poison and rising walls</source>
        <translation>星星、鑽石、毒藥與升起的牆</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>融會貫通</translation>
    </message>
    <message>
        <source>Eat the apples, and keep clear of the pear.</source>
        <translation>吃掉蘋果，別撞上那顆梨子。</translation>
    </message>
    <message>
        <source>Turn early: a corner taken late is a wall.</source>
        <translation>提早轉彎：轉慢了就會撞牆。</translation>
    </message>
    <message>
        <source>Under the leaves, see how you will come out before you go in.</source>
        <translation>鑽到葉子底下之前，先看好怎麼出來。</translation>
    </message>
    <message>
        <source>Go into a wing along its edge, and there is room to turn.</source>
        <translation>沿著邊緣進入翅膀，才有空間迴轉。</translation>
    </message>
    <message>
        <source>From here on each apple adds two cells. Keep to one side of a doorway.</source>
        <translation>從這關開始，每顆蘋果會讓你變長兩格。過門時請靠一邊走。</translation>
    </message>
    <message>
        <source>Follow one wall into the shell, and the other wall out.</source>
        <translation>沿著一邊的牆進殼，再沿著另一邊出來。</translation>
    </message>
    <message>
        <source>While the frame is dashed, you can leave at one edge and come in at the other.</source>
        <translation>邊框是虛線時，可以從一邊出去，再從對面進來。</translation>
    </message>
    <message>
        <source>The wall closes on your body without harm. Only your head must be through.</source>
        <translation>牆關上時不會傷到蛇身，只要蛇頭通過就好。</translation>
    </message>
    <message>
        <source>The dashes swell just before the wall closes.</source>
        <translation>牆快要關上時，虛線會變粗。</translation>
    </message>
    <message>
        <source>Sometimes it is quicker to wait for the wall than to go round.</source>
        <translation>有時候等牆打開比繞路更快。</translation>
    </message>
    <message>
        <source>Each gap between the ribs is wide enough to turn in.</source>
        <translation>魚刺之間的每道空隙都足夠迴轉。</translation>
    </message>
    <message>
        <source>Go into an arm&apos;s curl along its edge, and leave yourself the way out.</source>
        <translation>沿著邊緣進入捲曲的觸手，替自己留條退路。</translation>
    </message>
    <message>
        <source>Enter a portal, and you leave the one with the same letter, heading the same way.</source>
        <translation>進入傳送門後，會從字母相同的那一個出來，方向不變。</translation>
    </message>
    <message>
        <source>Only portals lead into the planet. Look at the far end before you jump.</source>
        <translation>只有傳送門能通往行星內部。傳送之前先看看另一頭。</translation>
    </message>
    <message>
        <source>These portals go one way: from the capital letter to the small one.</source>
        <translation>這些傳送門是單向的：從大寫字母通往小寫字母。</translation>
    </message>
    <message>
        <source>The beam lifts you into the cabin. The other portals go both ways.</source>
        <translation>光束會把你吸進船艙。其他傳送門都是雙向的。</translation>
    </message>
    <message>
        <source>Leave a room by another side of its portal than you came in by.</source>
        <translation>離開房間時，要從傳送門的另一側進入，別走來時的那一側。</translation>
    </message>
    <message>
        <source>Seven rooms and no doors. Learn where each letter leads.</source>
        <translation>七個房間，沒有半扇門。記住每個字母通往哪裡。</translation>
    </message>
    <message>
        <source>A star is worth more the sooner you catch it. Gold needs stars.</source>
        <translation>星星越早吃到，分數越高。想拿金牌就得吃星星。</translation>
    </message>
    <message>
        <source>You grow fast here. A diamond makes you shorter again.</source>
        <translation>在這裡你會長得很快。鑽石能讓你再變短。</translation>
    </message>
    <message>
        <source>Skulls are poison. They come and go, but never right in front of you.</source>
        <translation>骷髏是毒藥。它們時隱時現，但絕不會緊貼著出現在你面前。</translation>
    </message>
    <message>
        <source>Each apple cracks the floor, and a wall rises there unless you run over it first.</source>
        <translation>每吃一顆蘋果，地面就會裂開；不搶先壓過去，那裡就會升起一道牆。</translation>
    </message>
    <message>
        <source>Not every star is worth the risk.</source>
        <translation>不是每顆星星都值得冒險。</translation>
    </message>
    <message>
        <source>Take the diamonds early, while there is room to fetch them.</source>
        <translation>趁還有空間，盡早吃掉鑽石。</translation>
    </message>
    <message>
        <source>The gate is shut. Go in by a portal.</source>
        <translation>城門緊閉，從傳送門進去吧。</translation>
    </message>
    <message>
        <source>Walls rise inside the ring too. Stamp out the cracks there.</source>
        <translation>石圈裡也會升起牆。把那裡的裂縫壓平。</translation>
    </message>
    <message>
        <source>Each half of the shield has a portal of its own.</source>
        <translation>盾牌的兩半各有自己的傳送門。</translation>
    </message>
    <message>
        <source>Stars for the score, diamonds for the room to turn.</source>
        <translation>吃星星賺分數，吃鑽石騰出空間。</translation>
    </message>
    <message>
        <source>The longer you stay, the less floor is left.</source>
        <translation>待得越久，空地越少。</translation>
    </message>
    <message>
        <source>All that you have learned, at once.</source>
        <translation>把學到的本領全都用上吧。</translation>
    </message>
</context>
<context>
    <name>Coil</name>
    <message>
        <source>Play this many, on seeds N, N+1 and so on (default: 1).</source>
        <translation>要玩的局數，種子依序為 N、N+1 等（預設：1）。</translation>
    </message>
    <message>
        <source>Play this many at once (default: one for each core).</source>
        <translation>同時進行的局數（預設：每個核心一局）。</translation>
    </message>
    <message>
        <source>Stop a game after this many (default: %1).</source>
        <translation>達到此步數後中止該局（預設：%1）。</translation>
    </message>
    <message>
        <source>games: %L1 of %L2, steps: %L3</source>
        <translation>局數：%L1/%L2，步數：%L3</translation>
    </message>
    <message>
        <source>%1 is playable.</source>
        <translation>%1 可以遊玩。</translation>
    </message>
    <message>
        <source>Size %1×%2, walls %3, arena %4, starts %5, portal pairs %6</source>
        <translation>大小 %1×%2，牆 %3 格，活動區 %4 格，起點 %5 個，傳送門 %6 對</translation>
    </message>
    <message>
        <source>Fingerprint %1</source>
        <translation>指紋 %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Say whether a level can be played, and count its parts.</source>
        <translation>檢查關卡能否遊玩，並統計其組成元素。</translation>
    </message>
    <message>
        <source>A level file, or a built-in level&apos;s name.</source>
        <translation>關卡檔案，或內建關卡的名稱。</translation>
    </message>
    <message>
        <source>coil-cli: %1 (see coil-cli --help)</source>
        <translation>coil-cli：%1（請參閱 coil-cli --help）</translation>
    </message>
    <message>
        <source>Print JSON, one object a line.</source>
        <translation>輸出 JSON，每行一個物件。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”</source>
        <translation>--%1 必須是 %2 到 %3 的整數，而不是「%4」</translation>
    </message>
    <message>
        <source>the name of the file to write must end in .coil</source>
        <translation>要寫入的檔案名稱必須以 .coil 結尾</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已寫入 %1</translation>
    </message>
    <message>
        <source>Write any readable level as canonical Coil text.</source>
        <translation>將任何可讀取的關卡寫成標準格式的 Coil 文字檔。</translation>
    </message>
    <message>
        <source>A .coil or GNOME Nibbles .gnl file, or a built-in level&apos;s name.</source>
        <translation>.coil 檔案、GNOME Nibbles 的 .gnl 檔案，或內建關卡的名稱。</translation>
    </message>
    <message>
        <source>The file to write or replace.</source>
        <translation>要寫入或取代的檔案。</translation>
    </message>
    <message>
        <source>%1: score %2, length %3, steps %4, time %5, seed %6</source>
        <translation>%1：分數 %2，長度 %3，步數 %4，時間 %5，種子 %6</translation>
    </message>
    <message>
        <source>Steps to win: mean %L1 ± %L2, fewest %L3, most %L4</source>
        <translation>獲勝所需步數：平均 %L1 ± %L2，最少 %L3，最多 %L4</translation>
    </message>
    <message>
        <source>Won %L1 of %L2, crashed %L3, stopped %L4</source>
        <translation>共 %L2 局：獲勝 %L1 局，撞毀 %L3 局，中止 %L4 局</translation>
    </message>
    <message>
        <source>Mean score: %L1</source>
        <translation>平均分數：%L1</translation>
    </message>
    <message>
        <source>Usage: coil-cli COMMAND [options]</source>
        <translation>用法：coil-cli 指令 [選項]</translation>
    </message>
    <message>
        <source>coil-cli COMMAND --help lists a command&apos;s options.
Exit status: 0 done, 1 bad input, 2 bad usage.</source>
        <translation>「coil-cli 指令 --help」可列出該指令的選項。
結束狀態：0 完成，1 輸入有誤，2 用法有誤。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>顯示此說明。</translation>
    </message>
    <message>
        <source>Usage: coil-cli %1 [options]</source>
        <translation>用法：coil-cli %1 [選項]</translation>
    </message>
    <message>
        <source>expected “%1”</source>
        <translation>應為「%1」</translation>
    </message>
    <message>
        <source>a command is needed</source>
        <translation>需要指定指令</translation>
    </message>
    <message>
        <source>unknown command “%1”</source>
        <translation>不明的指令「%1」</translation>
    </message>
    <message>
        <source>the output could not be written</source>
        <translation>無法寫入輸出</translation>
    </message>
    <message>
        <source>the moves are over the limit of %L1 steps</source>
        <translation>走法超過 %L1 步的上限</translation>
    </message>
    <message>
        <source>move %1 is “%2”; a move is one of U, D, L and R</source>
        <translation>第 %1 步是「%2」；每步只能是 U、D、L、R 其中之一</translation>
    </message>
    <message>
        <source>--%1 needs --autopilot</source>
        <translation>--%1 必須搭配 --autopilot 使用</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>標準輸入</translation>
    </message>
    <message>
        <source>play needs either --moves or --autopilot</source>
        <translation>play 需要 --moves 或 --autopilot 其中之一</translation>
    </message>
    <message>
        <source>Play a level without a window. Your scores are left alone.</source>
        <translation>不開啟視窗玩一個關卡，不影響你的成績。</translation>
    </message>
    <message>
        <source>Decides where food appears (default: 1).</source>
        <translation>決定食物出現的位置（預設：1）。</translation>
    </message>
    <message>
        <source>One of U, D, L and R a step; - reads standard input.</source>
        <translation>每步為 U、D、L、R 其中之一；- 表示讀取標準輸入。</translation>
    </message>
    <message>
        <source>Print a line of JSON for the start and for each step.</source>
        <translation>開局與每一步各輸出一行 JSON。</translation>
    </message>
    <message>
        <source>Write the replay; of several games, to FILE-SEED.coilreplay.</source>
        <translation>寫入重播；有多局時寫入 FILE-SEED.coilreplay。</translation>
    </message>
    <message>
        <source>Let the autopilot steer.</source>
        <translation>交給自動駕駛操控。</translation>
    </message>
    <message>
        <source>No scores yet.</source>
        <translation>尚無成績。</translation>
    </message>
    <message>
        <source>give --csv or --json, not both</source>
        <translation>--csv 與 --json 只能擇一指定</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>無法讀取：%1</translation>
    </message>
    <message>
        <source>Show the high scores or, as CSV or JSON, every finished game.</source>
        <translation>顯示排行榜，或以 CSV 或 JSON 格式列出所有已結束的遊戲。</translation>
    </message>
    <message>
        <source>Print CSV with a header line.</source>
        <translation>輸出含標題列的 CSV。</translation>
    </message>
    <message>
        <source>Play a replay again, and fail if its recorded result is not true.</source>
        <translation>重新執行重播，若記錄的結果不符則回報失敗。</translation>
    </message>
    <message>
        <source>A .coilreplay file.</source>
        <translation>.coilreplay 檔案。</translation>
    </message>
    <message>
        <source>Snake for the desktop.</source>
        <translation>桌面版貪食蛇。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>A level, a replay, or a built-in level&apos;s name.</source>
        <translation>關卡、重播，或內建關卡的名稱。</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>只能開啟一個檔案</translation>
    </message>
    <message>
        <source>Win</source>
        <comment>what earns a bronze medal</comment>
        <translation>過關</translation>
    </message>
    <message>
        <source>%1 · score %L2</source>
        <translation>%1 · %L2 分</translation>
    </message>
    <message>
        <source>Bronze: win</source>
        <translation>銅牌：過關</translation>
    </message>
    <message>
        <source>Silver: win within %1</source>
        <translation>銀牌：在 %1 內過關</translation>
    </message>
    <message>
        <source>Gold: win within %1</source>
        <translation>金牌：在 %1 內過關</translation>
    </message>
    <message>
        <source>Gold: win within %1 with a score of %L2</source>
        <translation>金牌：在 %1 內過關，且分數達到 %L2</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>銅牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>銀牌</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>No medal yet</source>
        <translation>尚無獎牌</translation>
    </message>
    <message>
        <source>Be the last alive</source>
        <translation>活到最後</translation>
    </message>
    <message>
        <source>Fill the board</source>
        <translation>填滿棋盤</translation>
    </message>
    <message>
        <source>Eat %L1 or be the last alive</source>
        <translation>吃到 %L1 個食物或活到最後</translation>
    </message>
    <message>
        <source>Eat %L1</source>
        <translation>吃到 %L1 個食物</translation>
    </message>
    <message>
        <source>solid wall</source>
        <translation>實心邊界</translation>
    </message>
    <message>
        <source>open border</source>
        <translation>開放邊界</translation>
    </message>
    <message>
        <source>wall every %L1 s</source>
        <translation>邊界每 %L1 秒切換</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>撞毀</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>Hit the border</source>
        <translation>撞到邊界</translation>
    </message>
    <message>
        <source>Hit a wall</source>
        <translation>撞到牆</translation>
    </message>
    <message>
        <source>Ran from one portal into another</source>
        <translation>剛出傳送門又撞進另一個</translation>
    </message>
    <message>
        <source>Bit itself</source>
        <translation>咬到自己</translation>
    </message>
    <message>
        <source>Hit another snake</source>
        <translation>撞到別條蛇</translation>
    </message>
    <message>
        <source>Met head on</source>
        <translation>迎頭相撞</translation>
    </message>
    <message>
        <source>Ate poison</source>
        <translation>吃到毒藥</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Daily challenge %1</source>
        <translation>每日挑戰 %1</translation>
    </message>
    <message>
        <source>%1 · %2 · %3 ms</source>
        <translation>%1 · %2 · %3 毫秒</translation>
    </message>
    <message>
        <source>bonus stars</source>
        <translation>獎勵星星</translation>
    </message>
    <message>
        <source>shrinking food</source>
        <translation>縮身食物</translation>
    </message>
    <message>
        <source>poison</source>
        <translation>毒藥</translation>
    </message>
    <message>
        <source>rising walls</source>
        <translation>升起的牆</translation>
    </message>
    <message>
        <source>peaceful</source>
        <translation>和平模式</translation>
    </message>
    <message>
        <source>there is no such file or built-in level</source>
        <translation>沒有這個檔案或內建關卡</translation>
    </message>
    <message>
        <source>the file would be over the limit of %1 MiB; shorten its comments</source>
        <translation>檔案將超過 %1 MiB 的上限；請縮短其中的註解</translation>
    </message>
    <message>
        <source>this level has format %1 and was made by a newer version of Coil</source>
        <translation>此關卡的格式為 %1，是以較新版本的 Coil 製作的</translation>
    </message>
    <message>
        <source>“format” must be %1</source>
        <translation>「format」必須是 %1</translation>
    </message>
    <message>
        <source>a setting needs a colon after its key, as in “goal: 20”</source>
        <translation>設定的鍵名後面要有冒號，例如「goal: 20」</translation>
    </message>
    <message>
        <source>the key “%1” is repeated; it is also on line %2</source>
        <translation>鍵名「%1」重複，第 %2 行也有</translation>
    </message>
    <message>
        <source>the setting “%1” must stand above the map</source>
        <translation>設定「%1」必須寫在地圖上方</translation>
    </message>
    <message>
        <source>this text is over the limit of %1 characters</source>
        <translation>這段文字超過 %1 個字元的上限</translation>
    </message>
    <message>
        <source>unknown key “%1”; the keys are %2</source>
        <translation>不明的鍵名「%1」；可用的鍵名有 %2</translation>
    </message>
    <message>
        <source>unknown symbol %1; a map is made of . # * ^ v &lt; &gt; and the portals A to J</source>
        <translation>不明的符號 %1；地圖由 . # * ^ v &lt; &gt; 與傳送門 A 到 J 組成</translation>
    </message>
    <message>
        <source>the map is over the limit of %1×%1 cells</source>
        <translation>地圖超過 %1×%1 格的上限</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and the map %2; a space is not a cell, so write “.” for floor</source>
        <translation>寬度不一致：此行寬 %1 格，而地圖寬 %2 格；空白不算格子，空地請寫「.」</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and the map %2</source>
        <translation>寬度不一致：此行寬 %1 格，而地圖寬 %2 格</translation>
    </message>
    <message>
        <source>there is no map: the level is empty</source>
        <translation>沒有地圖：關卡是空的</translation>
    </message>
    <message>
        <source>the map is under the limit of %1×%1 cells</source>
        <translation>地圖小於 %1×%1 格的下限</translation>
    </message>
    <message>
        <source>a Nibbles level has %1 rows, and this is one more</source>
        <translation>Nibbles 關卡應有 %1 行，此行是多餘的</translation>
    </message>
    <message>
        <source>unknown symbol %1 in a Nibbles level</source>
        <translation>Nibbles 關卡中有不明的符號 %1</translation>
    </message>
    <message>
        <source>ragged row: it is %1 cells wide and a Nibbles level %2</source>
        <translation>寬度不一致：此行寬 %1 格，而 Nibbles 關卡寬 %2 格</translation>
    </message>
    <message>
        <source>the warp at (%1, %2) leads to a random place in Nibbles; in Coil it is floor</source>
        <translation>(%1, %2) 的傳送點在 Nibbles 中通往隨機位置；在 Coil 中是空地</translation>
    </message>
    <message>
        <source>this worm has no free floor for its head, %1 cells ahead</source>
        <translation>這條蟲前方第 %1 格不是空地，無法放置頭部</translation>
    </message>
    <message>
        <source>a Nibbles level has %1 rows, and this one only %2</source>
        <translation>Nibbles 關卡應有 %1 行，此關卡只有 %2 行</translation>
    </message>
    <message>
        <source>the map has no start; place one of ^ v &lt; &gt;</source>
        <translation>地圖沒有起點；請放置 ^ v &lt; &gt; 其中之一</translation>
    </message>
    <message>
        <source>the map has more than %1 starts</source>
        <translation>地圖的起點超過 %1 個</translation>
    </message>
    <message>
        <source>lone portal: %1 needs a partner, as in %1 and %1, or %1 and %2</source>
        <translation>傳送門落單：%1 需要配對，例如 %1 與 %1，或 %1 與 %2</translation>
    </message>
    <message>
        <source>portal %1 must be one pair: %1 and %1, or %1 and %2</source>
        <translation>傳送門 %1 必須剛好是一對：%1 與 %1，或 %1 與 %2</translation>
    </message>
    <message>
        <source>the arena is empty: the first start reaches no place to circle in</source>
        <translation>活動區是空的：從第一個起點到不了任何可以繞圈的地方</translation>
    </message>
    <message>
        <source>food lies outside the arena, out of reach or in a dead end</source>
        <translation>有食物在活動區之外，無法抵達或位於死路</translation>
    </message>
    <message>
        <source>a start cannot reach the arena</source>
        <translation>有起點無法抵達活動區</translation>
    </message>
    <message>
        <source>“length” is out of range: this arena has room for at most %1</source>
        <translation>「length」超出範圍：此活動區最多容納 %1 格</translation>
    </message>
    <message>
        <source>“%1” is out of range: it must be at least one step, %2 ms</source>
        <translation>「%1」超出範圍：不能短於一步，即 %2 毫秒</translation>
    </message>
    <message>
        <source>a start faces a wall, so its snake must turn in the very first step</source>
        <translation>有起點正對著牆，那條蛇第一步就必須轉彎</translation>
    </message>
    <message>
        <source>floor lies outside the arena and never gets food (cells: %1)</source>
        <translation>有空地在活動區之外，永遠不會出現食物（%1 格）</translation>
    </message>
    <message>
        <source>part of the arena can be reached only while the wall is open (cells: %1)</source>
        <translation>部分活動區只有在邊界開放時才能抵達（%1 格）</translation>
    </message>
    <message>
        <source>the board cannot be filled: coloured as a chessboard, it has room for a snake of only %1 cells; set a number as the goal</source>
        <translation>棋盤無法填滿：以黑白相間著色計算，最多只能容納 %1 格長的蛇；請將目標設為數字</translation>
    </message>
    <message>
        <source>rising walls can leave a board that cannot be filled; set a number as the goal</source>
        <translation>升起的牆可能使棋盤無法填滿；請將目標設為數字</translation>
    </message>
    <message>
        <source>%1, score %2, length %3, steps %4, time %5</source>
        <translation>%1，分數 %2，長度 %3，步數 %4，時間 %5</translation>
    </message>
    <message>
        <source>the replay is cut short; ask for the whole file</source>
        <translation>重播不完整；請索取完整的檔案</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>檔案是空的</translation>
    </message>
    <message>
        <source>this is not a Coil replay</source>
        <translation>這不是 Coil 重播檔</translation>
    </message>
    <message>
        <source>the replay was made by a newer version of Coil (format %1)</source>
        <translation>此重播是由較新版本的 Coil 產生的（格式 %1）</translation>
    </message>
    <message>
        <source>the replay has been altered or damaged</source>
        <translation>重播已遭修改或損毀</translation>
    </message>
    <message>
        <source>the replay has been altered: it claims “%1” but plays as “%2”</source>
        <translation>重播已遭修改：記錄為「%1」，實際執行結果卻是「%2」</translation>
    </message>
    <message>
        <source>it is over the limit of %1 MiB</source>
        <translation>超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the replay is damaged</source>
        <translation>重播已損毀</translation>
    </message>
    <message>
        <source>the replay is over the limit of %L1 steps</source>
        <translation>重播超過 %L1 步的上限</translation>
    </message>
    <message>
        <source>the replay&apos;s level cannot be played: %1</source>
        <translation>重播中的關卡無法遊玩：%1</translation>
    </message>
    <message>
        <source>the replay has more players than its level has starts</source>
        <translation>重播中的玩家人數多於關卡的起點數</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>邊界</translation>
    </message>
    <message>
        <source>Whether the edge stops a snake or lets it through</source>
        <translation>邊緣會擋住蛇，還是讓蛇穿過</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>實心</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>定時</translation>
    </message>
    <message>
        <source>Border period</source>
        <translation>邊界週期</translation>
    </message>
    <message>
        <source>Time between a timed wall&apos;s changes</source>
        <translation>定時邊界每次切換的間隔</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>每步時間</translation>
    </message>
    <message>
        <source>The time that one move takes</source>
        <translation>移動一步所需的時間</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>What each food takes off the step</source>
        <translation>每吃一個食物，每步縮短的時間</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>A snake&apos;s length at the start</source>
        <translation>蛇的起始長度</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>成長</translation>
    </message>
    <message>
        <source>Cells gained from a food</source>
        <translation>每個食物增加的格數</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The score for a food</source>
        <translation>每個食物可得的分數</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>The most foods on the board at once</source>
        <translation>棋盤上同時存在的食物上限</translation>
    </message>
    <message>
        <source>Food period</source>
        <translation>食物週期</translation>
    </message>
    <message>
        <source>Time between new foods</source>
        <translation>新食物出現的間隔</translation>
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
        <translation>蛇頭能否進入蛇尾正要離開的格子</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>可通過</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The number of foods that wins</source>
        <translation>獲勝所需的食物數量</translation>
    </message>
    <message>
        <source>Bonus every</source>
        <translation>獎勵間隔</translation>
    </message>
    <message>
        <source>The number of foods after which a bonus star appears</source>
        <translation>每吃多少個食物出現一顆獎勵星星</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>Shrinker every</source>
        <translation>縮身間隔</translation>
    </message>
    <message>
        <source>The number of foods after which a shrinking food appears</source>
        <translation>每吃多少個食物出現一個縮身食物</translation>
    </message>
    <message>
        <source>Shrink by</source>
        <translation>縮短格數</translation>
    </message>
    <message>
        <source>Cells lost to a shrinking food</source>
        <translation>每個縮身食物減少的格數</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒藥</translation>
    </message>
    <message>
        <source>The number of poisons on the board; eating one ends the game</source>
        <translation>棋盤上的毒藥數量；吃到就結束遊戲</translation>
    </message>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Item time</source>
        <translation>道具時限</translation>
    </message>
    <message>
        <source>How long a bonus or a shrinking food stays; poison stays longer</source>
        <translation>獎勵星星或縮身食物停留的時間；毒藥會停留更久</translation>
    </message>
    <message>
        <source>Rising walls</source>
        <translation>升起的牆</translation>
    </message>
    <message>
        <source>The number of walls that rise for each food eaten</source>
        <translation>每吃一個食物升起的牆數</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>和平模式</translation>
    </message>
    <message>
        <source>Whether a snake that would crash waits for a turn instead</source>
        <translation>蛇即將撞上時，是否停下來等待轉向</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>On</source>
        <translation>開</translation>
    </message>
    <message>
        <source>“%1” has no value; it takes %2</source>
        <translation>「%1」沒有值；可用的值為 %2</translation>
    </message>
    <message>
        <source>“%1” is out of range for “%2”, which takes %3</source>
        <translation>「%1」超出「%2」的範圍；可用的值為 %3</translation>
    </message>
    <message>
        <source>“%1” is ambiguous: the separator may mark thousands or decimals; write %2 or %3</source>
        <translation>「%1」意義不明確：分隔符號可能是千分位，也可能是小數點；請寫成 %2 或 %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整數</translation>
    </message>
    <message>
        <source>%1 to %2 whole milliseconds</source>
        <translation>%1 到 %2 毫秒（整數）</translation>
    </message>
    <message>
        <source>%1 to %2 seconds, in whole milliseconds</source>
        <translation>%1 到 %2 秒（精確到毫秒）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>無法寫入：%1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>這是資料夾，不是檔案</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>無法開啟：%1</translation>
    </message>
    <message>
        <source>the file is over the limit of %1 MiB</source>
        <translation>檔案超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>these bytes are not Unicode text; save the file as UTF-8</source>
        <translation>這些位元組不是 Unicode 文字；請將檔案儲存為 UTF-8</translation>
    </message>
    <message>
        <source>the game is no longer stored</source>
        <translation>這局遊戲的紀錄已不存在</translation>
    </message>
    <message>
        <source>it is from a newer version of Coil</source>
        <translation>它來自較新版本的 Coil</translation>
    </message>
    <message>
        <source>it is not Coil&apos;s database</source>
        <translation>它不是 Coil 的資料庫</translation>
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
        <translation>文字超過 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>筆刷</translation>
    </message>
    <message>
        <source>Drag to draw walls · the right button erases</source>
        <translation>拖曳以畫牆 · 右鍵擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Drag to turn anything into floor</source>
        <translation>拖曳以將任何內容變成空地</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag from end to end · Shift keeps it straight</source>
        <translation>從一端拖曳到另一端 · 按住 Shift 保持平直</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a square</source>
        <translation>從一角拖曳到對角 · 按住 Shift 畫正方形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>橢圓</translation>
    </message>
    <message>
        <source>Drag from corner to corner · Shift makes a circle</source>
        <translation>從一角拖曳到對角 · 按住 Shift 畫圓形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填滿</translation>
    </message>
    <message>
        <source>Click to fill a region with wall · the right button clears one</source>
        <translation>按一下以用牆填滿區域 · 右鍵清除區域</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起點</translation>
    </message>
    <message>
        <source>Drag the way the snake heads · click a start to turn it · the right button removes one</source>
        <translation>朝蛇前進的方向拖曳 · 按一下起點可轉向 · 右鍵移除</translation>
    </message>
    <message>
        <source>Click to place food that is there from the start</source>
        <translation>按一下以放置開局就有的食物</translation>
    </message>
    <message>
        <source>Two-way portal</source>
        <translation>雙向傳送門</translation>
    </message>
    <message>
        <source>Drag from one end to the other · drag an end to move it</source>
        <translation>從一端拖曳到另一端 · 拖曳端點可移動它</translation>
    </message>
    <message>
        <source>One-way portal</source>
        <translation>單向傳送門</translation>
    </message>
    <message>
        <source>Drag from the way in to the way out · drag an end to move it</source>
        <translation>從入口拖曳到出口 · 拖曳端點可移動它</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已匯入</translation>
    </message>
    <message numerus="yes">
        <source>%n snake(s)</source>
        <translation>
            <numerusform>%n 條蛇</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>有輔助</translation>
    </message>
    <message>
        <source>Autopilot</source>
        <translation>自動駕駛</translation>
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
        <translation>%L1 分鐘</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小時</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 獲勝</translation>
    </message>
    <message>
        <source>Board filled!</source>
        <translation>棋盤填滿了！</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向鍵</translation>
    </message>
    <message>
        <source>Keypad 8456</source>
        <translation>數字鍵盤 8456</translation>
    </message>
    <message>
        <source>the animation could not be encoded</source>
        <translation>無法將動畫編碼</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Export to a folder</source>
        <translation>匯出至資料夾</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已匯出至 %1</translation>
    </message>
    <message>
        <source>Replays (*.coilreplay)</source>
        <translation>重播 (*.coilreplay)</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed of the replay</source>
        <translation>重播速度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>About Coil</source>
        <translation>關於 Coil</translation>
    </message>
    <message>
        <source>Snake for the desktop, with a level editor, replays and an autopilot.</source>
        <translation>桌面版貪食蛇，具備關卡編輯器、重播與自動駕駛。</translation>
    </message>
    <message>
        <source>It runs on Qt %1. The translations are model-made.</source>
        <translation>以 Qt %1 執行。翻譯由 AI 模型產生。</translation>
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
        <translation>獵人</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>老將</translation>
    </message>
    <message>
        <source>First to eat %L1</source>
        <translation>率先吃到 %L1 個食物</translation>
    </message>
    <message>
        <source>The last one alive</source>
        <translation>活到了最後</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>不分勝負</translation>
    </message>
    <message>
        <source>The last snakes crashed together</source>
        <translation>最後幾條蛇同時撞毀</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>two sets of keys</comment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Round %L1: match point</source>
        <translation>第 %L1 回合：賽末點</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>第 %L1 回合</translation>
    </message>
    <message>
        <source>Press a direction key to start</source>
        <translation>按方向鍵開始</translation>
    </message>
    <message>
        <source>%1 · %2 for a rematch</source>
        <translation>%1 · 按 %2 再比一場</translation>
    </message>
    <message>
        <source>%1 · %2 for the next round</source>
        <translation>%1 · 按 %2 進入下一回合</translation>
    </message>
    <message>
        <source>%1 wins the match!</source>
        <translation>%1 贏得比賽！</translation>
    </message>
    <message>
        <source>%1 wins the round</source>
        <translation>%1 贏得本回合</translation>
    </message>
    <message>
        <source>&amp;Daily challenge</source>
        <translation>每日挑戰(&amp;D)</translation>
    </message>
    <message>
        <source>Edit a &amp;recent level</source>
        <translation>編輯最近的關卡(&amp;R)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>關卡(&amp;L)…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Level editor</source>
        <translation>關卡編輯器</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移動游標</translation>
    </message>
    <message>
        <source>Draw at the cursor</source>
        <translation>在游標處繪製</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>開啟選單</translation>
    </message>
    <message>
        <source>Go to another control</source>
        <translation>移至其他控制項</translation>
    </message>
    <message>
        <source>Editing a level</source>
        <translation>編輯關卡時</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>全域</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>遊戲時</translation>
    </message>
    <message>
        <source>Watching a replay</source>
        <translation>觀看重播時</translation>
    </message>
    <message>
        <source>Autopilot&apos;s &amp;rate</source>
        <translation>自動駕駛倍速(&amp;R)</translation>
    </message>
    <message>
        <source>How fast the autopilot plays</source>
        <translation>自動駕駛的快慢</translation>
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
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Levels and replays (*.coil *.gnl *.coilreplay);;All files (*)</source>
        <translation>關卡與重播 (*.coil *.gnl *.coilreplay);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Wall timer</source>
        <translation>邊界計時器</translation>
    </message>
    <message>
        <source>“%1” plays as recorded.</source>
        <translation>「%1」的執行結果與紀錄相符。</translation>
    </message>
    <message>
        <source>Add to my replays</source>
        <translation>加入我的重播</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>&amp;Import replays…</source>
        <translation>匯入重播(&amp;I)…</translation>
    </message>
    <message>
        <source>Export the game…</source>
        <translation>匯出這一局…</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>按鍵(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rules and keys</source>
        <translation>規則與按鍵(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Coil</source>
        <translation>關於 Coil(&amp;A)</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>關於 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>F&amp;ull screen</source>
        <translation>全螢幕(&amp;U)</translation>
    </message>
    <message>
        <source>M&amp;ute</source>
        <translation>靜音(&amp;U)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>一般(&amp;G)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Versus…</source>
        <translation>對戰(&amp;V)…</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>A match against friends or the computer</source>
        <translation>與朋友或電腦比賽</translation>
    </message>
    <message>
        <source>&amp;Grid lines</source>
        <translation>格線(&amp;G)</translation>
    </message>
    <message>
        <source>Cell &amp;numbers</source>
        <translation>格子座標(&amp;N)</translation>
    </message>
    <message>
        <source>Always show the &amp;whole board</source>
        <translation>永遠顯示整個棋盤(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重設版面配置(&amp;R)</translation>
    </message>
    <message>
        <source>Unranked practice</source>
        <translation>練習（不列入排名）</translation>
    </message>
    <message>
        <source>&amp;Watch this game</source>
        <translation>觀看本局(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Move in the replay</source>
        <translation>在重播中移動(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the title of a file dialog</comment>
        <translation>開啟</translation>
    </message>
    <message>
        <source>the folder is read-only or full</source>
        <translation>資料夾為唯讀或已滿</translation>
    </message>
    <message>
        <source>Drag to select · drag the selection to move it, with Shift to copy it</source>
        <translation>拖曳以選取 · 拖曳選取範圍可移動，按住 Shift 可複製</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>%1 to go on · %2 to try again</source>
        <translation>按 %1 繼續 · 按 %2 重試</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Archipelago</source>
        <translation>群島</translation>
    </message>
    <message>
        <source>Boulevards</source>
        <translation>林蔭大道</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Endless Trails</source>
        <translation>無盡軌跡</translation>
    </message>
    <message>
        <source>Floodgates</source>
        <translation>水閘</translation>
    </message>
    <message>
        <source>Four Rooms</source>
        <translation>四個房間</translation>
    </message>
    <message>
        <source>Light Cycles</source>
        <translation>光輪機車</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>風車</translation>
    </message>
    <message>
        <source>Wormholes</source>
        <translation>蟲洞</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船錨</translation>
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
        <translation>紋章</translation>
    </message>
    <message>
        <source>Cobweb</source>
        <translation>蜘蛛網</translation>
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
        <translation>王室珍寶</translation>
    </message>
    <message>
        <source>Drink Me</source>
        <translation>喝我吧</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>螢火蟲</translation>
    </message>
    <message>
        <source>Fishbone</source>
        <translation>魚骨</translation>
    </message>
    <message>
        <source>Gatehouse</source>
        <translation>城門樓</translation>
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
        <translation>發射升空</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>燈塔</translation>
    </message>
    <message>
        <source>Night Owl</source>
        <translation>夜貓子</translation>
    </message>
    <message>
        <source>Old Oak</source>
        <translation>老橡樹</translation>
    </message>
    <message>
        <source>Ouroboros</source>
        <translation>銜尾蛇</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>帆船賽</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Skeleton Key</source>
        <translation>萬能鑰匙</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蝸牛</translation>
    </message>
    <message>
        <source>Space Station</source>
        <translation>太空站</translation>
    </message>
    <message>
        <source>Standing Stones</source>
        <translation>巨石陣</translation>
    </message>
    <message>
        <source>Toadstools</source>
        <translation>毒菇</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>鬱金香</translation>
    </message>
    <message>
        <source>Visitors</source>
        <translation>天外訪客</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>落果</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>Feast</source>
        <translation>盛宴</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>閘門</translation>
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
        <translation>關卡編輯器</translation>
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
        <translation>掌上型遊戲機</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>復古</translation>
    </message>
</context>
<context>
    <name>coil::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
</context>
<context>
    <name>coil::CampaignBar</name>
    <message>
        <source>Earned</source>
        <translation>已獲得</translation>
    </message>
    <message>
        <source>%1 · level %L2 of %L3</source>
        <translation>%1 · 第 %L2 關，共 %L3 關</translation>
    </message>
    <message>
        <source>Medals are won only at the level&apos;s own speed and border.</source>
        <translation>只有使用關卡原本的速度與邊界才能獲得獎牌。</translation>
    </message>
</context>
<context>
    <name>coil::CampaignGuide</name>
    <message>
        <source>Ne&amp;xt level</source>
        <translation>下一關(&amp;X)</translation>
    </message>
    <message>
        <source>Level won!</source>
        <translation>過關！</translation>
    </message>
    <message>
        <source>%1 for the next level, %2 · %3 to play again</source>
        <translation>按 %1 進入下一關「%2」 · 按 %3 再玩一次</translation>
    </message>
    <message>
        <source>That was the last level · %1 to play again</source>
        <translation>這是最後一關 · 按 %1 再玩一次</translation>
    </message>
</context>
<context>
    <name>coil::CampaignModel</name>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
    <message>
        <source>Medals: %L1 of %L2</source>
        <translation>獎牌：%L1/%L2</translation>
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
        <translation>這裡會顯示你每局失敗的原因。</translation>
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
        <translation>檢查</translation>
    </message>
    <message>
        <source>Ready to play, with an arena of %L1 cells</source>
        <translation>可以遊玩，活動區共 %L1 格</translation>
    </message>
</context>
<context>
    <name>coil::Desktop</name>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在編輯器中開啟</translation>
    </message>
</context>
<context>
    <name>coil::DistributionChart</name>
    <message>
        <source>Distribution of scores</source>
        <translation>分數分布</translation>
    </message>
    <message>
        <source>How often you reach each score will appear here.</source>
        <translation>這裡會顯示你達到各種分數的次數。</translation>
    </message>
    <message>
        <source>Games that scored %L1 to %L2: %L3</source>
        <translation>分數介於 %L1 到 %L2 的局數：%L3</translation>
    </message>
</context>
<context>
    <name>coil::EditActions</name>
    <message>
        <source>&amp;Try it</source>
        <translation>試玩(&amp;T)</translation>
    </message>
    <message>
        <source>Pro&amp;ve it</source>
        <translation>驗證(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Close editor</source>
        <translation>關閉編輯器(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Resi&amp;ze…</source>
        <translation>調整大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>產生(&amp;G)…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>復原(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪下(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪下</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼上(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全選(&amp;A)</translation>
    </message>
    <message>
        <source>Copy &amp;level as text</source>
        <translation>將關卡複製為文字(&amp;L)</translation>
    </message>
    <message>
        <source>Paste level &amp;from text</source>
        <translation>從文字貼上關卡(&amp;F)</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>實心圖形</translation>
    </message>
    <message>
        <source>Mirror left-right</source>
        <translation>左右鏡射</translation>
    </message>
    <message>
        <source>Mirror top-bottom</source>
        <translation>上下鏡射</translation>
    </message>
    <message>
        <source>Flip left-right</source>
        <translation>左右翻轉</translation>
    </message>
    <message>
        <source>Flip top-bottom</source>
        <translation>上下翻轉</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the board</source>
        <translation>顯示整個棋盤(&amp;F)</translation>
    </message>
    <message>
        <source>The level is on the clipboard as text</source>
        <translation>已將關卡以文字複製到剪貼簿</translation>
    </message>
    <message>
        <source>Paste level</source>
        <translation>貼上關卡</translation>
    </message>
    <message>
        <source>The clipboard holds no level: %1</source>
        <translation>剪貼簿中沒有關卡：%1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>coil::EditMode</name>
    <message>
        <source>Saved %1</source>
        <translation>已儲存 %1</translation>
    </message>
    <message>
        <source>Not playable yet: %1</source>
        <translation>還不能遊玩：%1</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 未儲存</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>範圍</translation>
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
        <translation>%1 · %2 與 %3 翻轉 · %4 旋轉</translation>
    </message>
</context>
<context>
    <name>coil::EditorDoor</name>
    <message>
        <source>&amp;Edit level</source>
        <translation>編輯關卡(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;New level</source>
        <translation>新增關卡(&amp;N)</translation>
    </message>
    <message>
        <source>Back to e&amp;ditor</source>
        <translation>返回編輯器(&amp;D)</translation>
    </message>
    <message>
        <source>This is your unsaved work.</source>
        <translation>這是你尚未儲存的作品。</translation>
    </message>
    <message>
        <source>Edit the level just played</source>
        <translation>編輯剛玩過的關卡</translation>
    </message>
    <message>
        <source>Test run</source>
        <translation>試玩</translation>
    </message>
    <message>
        <source>%1 · %2 to edit</source>
        <translation>%1 · 按 %2 編輯</translation>
    </message>
</context>
<context>
    <name>coil::EditorPanel</name>
    <message>
        <source>Draw walls and portals, set the rules, and try your level at once.</source>
        <translation>繪製牆與傳送門、設定規則，隨時試玩你的關卡。</translation>
    </message>
</context>
<context>
    <name>coil::ExportActions</name>
    <message>
        <source>E&amp;xport this game…</source>
        <translation>匯出本局(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Replay file…</source>
        <translation>重播檔案(&amp;R)…</translation>
    </message>
    <message>
        <source>A stretch as an animated &amp;GIF…</source>
        <translation>將片段存成 GIF 動畫(&amp;G)…</translation>
    </message>
    <message>
        <source>This frame as a &amp;PNG…</source>
        <translation>將目前影格存成 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
</context>
<context>
    <name>coil::GameChoices</name>
    <message>
        <source>Level&apos;s speed</source>
        <translation>關卡速度</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>悠閒</translation>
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
        <translation>瘋狂</translation>
    </message>
</context>
<context>
    <name>coil::GameLibrary</name>
    <message>
        <source>Your scores were saved by a newer version of Coil, so this one leaves them alone. You can play on and export replays.</source>
        <translation>你的成績是由較新版本的 Coil 儲存的，此版本不會更動它們。你仍可繼續遊戲並匯出重播。</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1 (%2). You can play on and export replays.</source>
        <translation>無法將遊戲紀錄儲存至 %1（%2）。你仍可繼續遊戲並匯出重播。</translation>
    </message>
    <message>
        <source>Your scores were damaged, so new ones have been started. The old file is kept as %1.</source>
        <translation>你的成績檔案已損毀，現已重新開始記錄。舊檔案保留為 %1。</translation>
    </message>
</context>
<context>
    <name>coil::GamePresenter</name>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>已吃</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
</context>
<context>
    <name>coil::GeneralPage</name>
    <message>
        <source>Theme</source>
        <translation>佈景主題</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動態效果</translation>
    </message>
    <message>
        <source>Only the snakes move: no confetti, pulses or spinning rings.</source>
        <translation>只有蛇會動：沒有彩色紙花、脈動或旋轉的圓環。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>減少動態效果(&amp;R)</translation>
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
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>As the system (%1)</source>
        <translation>與系統相同（%1）</translation>
    </message>
</context>
<context>
    <name>coil::GenerateDialog</name>
    <message>
        <source>Generate</source>
        <translation>產生</translation>
    </message>
    <message>
        <source>S&amp;tyle</source>
        <translation>樣式(&amp;T)</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宮</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Scattered blocks</source>
        <translation>零散方塊</translation>
    </message>
    <message>
        <source>Wa&amp;lls</source>
        <translation>牆(&amp;L)</translation>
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
        <translation>種子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>換一個(&amp;A)</translation>
    </message>
</context>
<context>
    <name>coil::GifDialog</name>
    <message>
        <source>Export an animated GIF</source>
        <translation>匯出 GIF 動畫</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>Frames exported</source>
        <translation>已匯出的影格數</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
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
        <translation>畫面大小</translation>
    </message>
    <message>
        <source>%L1 frames a second</source>
        <translation>每秒 %L1 個影格</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>每秒影格數</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>開始(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>結束(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速度(&amp;S)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>畫面</translation>
    </message>
    <message numerus="yes">
        <source>That is over %n minute(s). Choose less, or a higher speed.</source>
        <translation>
            <numerusform>長度超過 %n 分鐘。請縮短片段或提高速度。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2. The animation lasts %3.</source>
        <translation>從 %1 到 %2，動畫長度 %3。</translation>
    </message>
    <message>
        <source>Animated GIF images (*.gif)</source>
        <translation>GIF 動畫 (*.gif)</translation>
    </message>
</context>
<context>
    <name>coil::HeatMap</name>
    <message>
        <source>Where you crash</source>
        <translation>撞毀位置</translation>
    </message>
    <message>
        <source>Your crashes will be marked on the level&apos;s map.</source>
        <translation>你撞毀的位置會標示在關卡地圖上。</translation>
    </message>
    <message>
        <source>Crashes at %1, %2: %L3</source>
        <translation>在 (%1, %2) 撞毀的次數：%L3</translation>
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
        <translation>轉向：玩家 1</translation>
    </message>
    <message>
        <source>Steering: player 2, or a player alone</source>
        <translation>轉向：玩家 2，或單人遊戲</translation>
    </message>
    <message>
        <source>Steering: player 3</source>
        <translation>轉向：玩家 3</translation>
    </message>
    <message>
        <source>Steering: player 4</source>
        <translation>轉向：玩家 4</translation>
    </message>
</context>
<context>
    <name>coil::KeysHelp</name>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Keys can be changed in the settings.</source>
        <translation>按鍵可以在設定中變更。</translation>
    </message>
</context>
<context>
    <name>coil::KeysPage</name>
    <message>
        <source>C&amp;hange…</source>
        <translation>變更(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>清除按鍵(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Default</source>
        <translation>預設值(&amp;D)</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>尋找指令或按鍵</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>指令及其按鍵</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Restore &amp;all defaults</source>
        <translation>全部還原為預設值(&amp;A)</translation>
    </message>
    <message>
        <source>Press a key, or Esc to cancel</source>
        <translation>請按一個鍵，或按 Esc 取消</translation>
    </message>
    <message>
        <source>A steering key is one key on its own.</source>
        <translation>轉向鍵只能是單一按鍵，不能是組合鍵。</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <extracomment>A command, and the group that it is listed in.</extracomment>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>%1 is kept for %2.</source>
        <translation>%1 已保留給%2。</translation>
    </message>
    <message>
        <source>%1 is already the key for %2.</source>
        <translation>%1 已用於%2。</translation>
    </message>
    <message>
        <source>&amp;Use it here</source>
        <translation>改用於此處(&amp;U)</translation>
    </message>
</context>
<context>
    <name>coil::LevelBrowser</name>
    <message>
        <source>&amp;Play</source>
        <translation>開始遊戲(&amp;P)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>關卡集</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>闖關(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lassics</source>
        <translation>經典(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;My levels</source>
        <translation>我的關卡(&amp;M)</translation>
    </message>
    <message>
        <source>Search by name, author or rule</source>
        <translation>依名稱、作者或規則搜尋</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>&amp;New level</source>
        <translation>新增關卡(&amp;N)</translation>
    </message>
    <message>
        <source>Show my &amp;folder</source>
        <translation>開啟我的資料夾(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation>編輯副本(&amp;E)</translation>
    </message>
    <message>
        <source>No level here matches the search.</source>
        <translation>這裡沒有符合搜尋條件的關卡。</translation>
    </message>
    <message>
        <source>Levels that you save or copy into this folder appear here:
%1</source>
        <translation>儲存或複製到此資料夾的關卡會顯示在這裡：
%1</translation>
    </message>
</context>
<context>
    <name>coil::LevelCardDelegate</name>
    <message>
        <source>Cannot be read</source>
        <translation>無法讀取</translation>
    </message>
</context>
<context>
    <name>coil::LevelDocument</name>
    <message>
        <source>Rename</source>
        <translation>重新命名</translation>
    </message>
    <message>
        <source>Change author</source>
        <translation>變更作者</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>變更%1</translation>
    </message>
</context>
<context>
    <name>coil::LevelFiles</name>
    <message>
        <source>No safety copy of your unsaved work could be kept: %1</source>
        <translation>無法為未儲存的作品保留備份：%1</translation>
    </message>
    <message>
        <source>The level could not be opened.</source>
        <translation>無法開啟關卡。</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>%1 has been changed by another program.</source>
        <translation>%1 已被其他程式修改。</translation>
    </message>
    <message>
        <source>Overwriting it loses those changes.</source>
        <translation>覆寫後，那些修改將會遺失。</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆寫(&amp;O)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要儲存對「%1」的變更嗎？</translation>
    </message>
    <message>
        <source>They are lost if you discard them.</source>
        <translation>如果丟棄，變更將會遺失。</translation>
    </message>
    <message>
        <source>Coil ended before a level was saved.</source>
        <translation>Coil 上次結束時有關卡尚未儲存。</translation>
    </message>
    <message>
        <source>Restore your work on “%1”?</source>
        <translation>要還原你對「%1」的編輯嗎？</translation>
    </message>
    <message>
        <source>It cannot be restored: %1</source>
        <translation>無法還原：%1</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍後再說(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>還原(&amp;R)</translation>
    </message>
    <message>
        <source>The level was not saved. Your work is still open, and the file is as it was.</source>
        <translation>關卡未能儲存。你的作品仍然開著，檔案也維持原狀。</translation>
    </message>
    <message>
        <source>Save level</source>
        <translation>儲存關卡</translation>
    </message>
    <message>
        <source>Coil levels (*.coil)</source>
        <translation>Coil 關卡 (*.coil)</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>要取代它嗎？</translation>
    </message>
</context>
<context>
    <name>coil::LevelForm</name>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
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
        <translation>工具列</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
</context>
<context>
    <name>coil::MapDialog</name>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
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
        <translation>所需勝場</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>出局</translation>
    </message>
    <message>
        <source>The rivals finish the round at speed</source>
        <translation>對手將快速比完本回合</translation>
    </message>
    <message>
        <source>%1 to pause · %2 to start the round again</source>
        <translation>按 %1 暫停 · 按 %2 重新開始本回合</translation>
    </message>
</context>
<context>
    <name>coil::Pen</name>
    <message>
        <source>All ten portal letters are in use.</source>
        <translation>十個傳送門字母都已用完。</translation>
    </message>
</context>
<context>
    <name>coil::PilotControl</name>
    <message>
        <source>&amp;Autopilot</source>
        <translation>自動駕駛(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hint: show the route</source>
        <translation>提示：顯示路線(&amp;H)</translation>
    </message>
    <message>
        <source>Autopilot &amp;faster</source>
        <translation>自動駕駛加速(&amp;F)</translation>
    </message>
    <message>
        <source>Autopilot s&amp;lower</source>
        <translation>自動駕駛減速(&amp;L)</translation>
    </message>
    <message>
        <source>Let the autopilot steer. The game is then not ranked.</source>
        <translation>交給自動駕駛操控。本局將不列入排名。</translation>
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
        <translation>本局不列入排名 · 按 %1 隱藏路線</translation>
    </message>
    <message>
        <source>%1 to steer yourself · %2 and %3 for the rate · %4 for the route</source>
        <translation>按 %1 自己操控 · 按 %2 與 %3 調整倍速 · 按 %4 看路線</translation>
    </message>
    <message>
        <source>Autopilot: planning</source>
        <translation>自動駕駛：規劃中</translation>
    </message>
    <message>
        <source>Autopilot: a win is certain</source>
        <translation>自動駕駛：必勝</translation>
    </message>
    <message>
        <source>Autopilot: attempting a win</source>
        <translation>自動駕駛：嘗試獲勝</translation>
    </message>
</context>
<context>
    <name>coil::PlayMode</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備</translation>
    </message>
    <message>
        <source>Press a direction key to start</source>
        <translation>按方向鍵開始</translation>
    </message>
    <message>
        <source>%1 or %2 to turn · %3 to pause · %4 to restart</source>
        <translation>%1 或 %2 轉向 · %3 暫停 · %4 重新開始</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>%1 to go on · %2 to restart</source>
        <translation>按 %1 繼續 · 按 %2 重新開始</translation>
    </message>
    <message>
        <source>%1 or %2 to play again</source>
        <translation>按 %1 或 %2 再玩一次</translation>
    </message>
    <message>
        <source>This level keeps its own border, because with that one %1.</source>
        <translation>此關卡保留原本的邊界，因為改用所選的邊界會有問題：%1。</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>開始(&amp;P)</translation>
    </message>
</context>
<context>
    <name>coil::PlayerBox</name>
    <message>
        <source>Whose games to show</source>
        <translation>顯示誰的遊戲紀錄</translation>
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
        <translation>觀看</translation>
    </message>
    <message>
        <source>%v of %m games</source>
        <translation>%v/%m 局</translation>
    </message>
    <message>
        <source>Games played by the autopilot</source>
        <translation>自動駕駛已玩的局數</translation>
    </message>
    <message>
        <source>The autopilot won %1 of %2.</source>
        <translation>自動駕駛在 %2 局中贏了 %1 局。</translation>
    </message>
    <message>
        <source>Par: %1, %L2 steps.</source>
        <translation>標準成績：%1，%L2 步。</translation>
    </message>
    <message>
        <source>Its best score was %L1.</source>
        <translation>它的最高分數為 %L1。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) did not end in %L1 steps.</source>
        <translation>
            <numerusform>有 %n 局未能在 %L1 步內結束。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::Race</name>
    <message numerus="yes">
        <source>You beat the ghost by %Ln point(s)</source>
        <translation>
            <numerusform>你贏了幽靈 %Ln 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost wins by %Ln point(s)</source>
        <translation>
            <numerusform>幽靈贏了你 %Ln 分</numerusform>
        </translation>
    </message>
    <message>
        <source>A dead heat with the ghost</source>
        <translation>與幽靈不分勝負</translation>
    </message>
    <message>
        <source>You beat the ghost by %1</source>
        <translation>你比幽靈快 %1</translation>
    </message>
    <message>
        <source>The ghost wins by %1</source>
        <translation>幽靈比你快 %1</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽靈</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Beat %L1 in %2 · press a direction key to start</source>
        <translation>挑戰 %L1 分、時間 %2 的成績 · 按方向鍵開始</translation>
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
        <translation>分數</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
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
        <translation>按兩下即可觀看</translation>
    </message>
</context>
<context>
    <name>coil::RecordChase</name>
    <message>
        <source>Finish</source>
        <translation>終點</translation>
    </message>
    <message>
        <source>%L1 foods</source>
        <translation>%L1 個食物</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Level with your best game</source>
        <translation>與你的最佳成績相同</translation>
    </message>
    <message>
        <source>%1 s ahead of your best game</source>
        <translation>比你的最佳成績快 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind your best game</source>
        <translation>比你的最佳成績慢 %1 秒</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Personal best!</source>
        <translation>個人最佳！</translation>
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
            <numerusform>另有 %Ln 個檔案遭到拒絕。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing the replays through…</source>
        <translation>正在驗證重播…</translation>
    </message>
    <message>
        <source>Import replays</source>
        <translation>匯入重播</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>There is no room for a temporary file.</source>
        <translation>沒有空間存放暫存檔。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln replay(s) imported.</source>
        <translation>
            <numerusform>已匯入 %Ln 個重播。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::ReplayList</name>
    <message>
        <source>Replays</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>找不到結果</translation>
    </message>
    <message>
        <source>The search looks at titles, levels and players.</source>
        <translation>搜尋範圍包括標題、關卡與玩家。</translation>
    </message>
    <message>
        <source>Nothing starred</source>
        <translation>尚未加上星號</translation>
    </message>
    <message>
        <source>Star a game to find it here.</source>
        <translation>為遊戲加上星號，就能在這裡找到它。</translation>
    </message>
    <message>
        <source>No replays yet</source>
        <translation>尚無重播</translation>
    </message>
    <message>
        <source>Every game you play appears here. Drop a replay file to import it.</source>
        <translation>你玩的每一局都會顯示在這裡。將重播檔案拖放進來即可匯入。</translation>
    </message>
</context>
<context>
    <name>coil::ReplayListModel</name>
    <message>
        <source>Starred</source>
        <translation>已加星號</translation>
    </message>
</context>
<context>
    <name>coil::ReplaysPanel</name>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>Search the replays</source>
        <translation>搜尋重播</translation>
    </message>
    <message>
        <source>Show starred games only</source>
        <translation>只顯示加上星號的遊戲</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多動作</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>Remove the &amp;star</source>
        <translation>移除星號(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Star</source>
        <translation>加上星號(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重新命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo deleting</source>
        <translation>復原刪除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>匯入(&amp;I)…</translation>
    </message>
</context>
<context>
    <name>coil::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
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
        <translation>置中</translation>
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
        <translation>錨點</translation>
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
        <translation>%1（簡單）</translation>
    </message>
    <message>
        <source>%1 (medium)</source>
        <translation>%1（普通）</translation>
    </message>
    <message>
        <source>%1 (hard)</source>
        <translation>%1（困難）</translation>
    </message>
    <message>
        <source>Strength of rival %L1</source>
        <translation>對手 %L1 的實力</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>電腦</translation>
    </message>
</context>
<context>
    <name>coil::RulesHelp</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Press a direction key to start. Eat to grow, and keep clear of walls and snakes, your own too. The line under the level’s name says what wins.</source>
        <translation>按方向鍵開始。吃食物會變長，別撞到牆或蛇，包括你自己。關卡名稱下方那一行寫著獲勝條件。</translation>
    </message>
    <message>
        <source>Turns are queued and taken one a step, so two quick keys make a U-turn. The eyes show the turn that comes next.</source>
        <translation>轉向會依序排隊，每步執行一次，所以快速連按兩個鍵就能迴轉。蛇的眼睛會看向下一次轉彎的方向。</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>棋盤上的元素</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Scores, and makes you longer.</source>
        <translation>可以得分，並讓你變長。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>牆</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>碰到就結束遊戲。</translation>
    </message>
    <message>
        <source>Solid border</source>
        <translation>實心邊界</translation>
    </message>
    <message>
        <source>As deadly as a wall.</source>
        <translation>和牆一樣致命。</translation>
    </message>
    <message>
        <source>Open border</source>
        <translation>開放邊界</translation>
    </message>
    <message>
        <source>Leads to the opposite edge. When its dashes swell, it is about to close.</source>
        <translation>通往對面的邊緣。虛線變粗時，表示即將關閉。</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>傳送門</translation>
    </message>
    <message>
        <source>Leads to the other place with the same letter.</source>
        <translation>通往字母相同的另一處。</translation>
    </message>
    <message>
        <source>One-way exit</source>
        <translation>單向出口</translation>
    </message>
    <message>
        <source>A portal lets you out here, but not back in.</source>
        <translation>可以從這裡傳送出來，但不能由此返回。</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>獎勵星星</translation>
    </message>
    <message>
        <source>Worth five foods when new, and less the longer it lies.</source>
        <translation>剛出現時抵得上五個食物，放越久分數越少。</translation>
    </message>
    <message>
        <source>Shrinking food</source>
        <translation>縮身食物</translation>
    </message>
    <message>
        <source>Makes you shorter.</source>
        <translation>讓你變短。</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>毒藥</translation>
    </message>
    <message>
        <source>Crack</source>
        <translation>裂縫</translation>
    </message>
    <message>
        <source>A wall is about to rise here.</source>
        <translation>這裡即將升起一道牆。</translation>
    </message>
    <message>
        <source>With several snakes</source>
        <translation>多條蛇同場時</translation>
    </message>
    <message>
        <source>All move at once, and heads that meet both crash. The last snake alive wins, or the first to reach the level’s goal.</source>
        <translation>所有蛇同時移動，蛇頭相碰則雙雙撞毀。活到最後或率先達成關卡目標的蛇獲勝。</translation>
    </message>
</context>
<context>
    <name>coil::Scoreboard</name>
    <message>
        <source>Scoreboard</source>
        <translation>計分板</translation>
    </message>
    <message>
        <source>%1, rounds won: %2</source>
        <translation>%1，獲勝回合數：%2</translation>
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
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Change the player&apos;s name</source>
        <translation>變更玩家名字(&amp;C)</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>尚無成績</translation>
    </message>
    <message>
        <source>Solo games played without help are ranked here.</source>
        <translation>未使用輔助的單人遊戲會在這裡排名。</translation>
    </message>
    <message>
        <source>Matches are not ranked</source>
        <translation>比賽不列入排名</translation>
    </message>
</context>
<context>
    <name>coil::Selection</name>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻轉</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
</context>
<context>
    <name>coil::SplitStrip</name>
    <message>
        <source>Splits</source>
        <translation>分段時間</translation>
    </message>
    <message>
        <source>Splits: this game&apos;s times against those of your best game</source>
        <translation>分段時間：本局與你最佳成績的比較</translation>
    </message>
</context>
<context>
    <name>coil::StatisticsPanel</name>
    <message>
        <source>All levels</source>
        <translation>所有關卡</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>依關卡</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Each level that you play gets a row.</source>
        <translation>你玩過的每個關卡各佔一列。</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>依玩家</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Each player gets a row.</source>
        <translation>每位玩家各佔一列。</translation>
    </message>
    <message>
        <source>Your games were not exported. %1</source>
        <translation>遊戲紀錄未能匯出。%1</translation>
    </message>
    <message>
        <source>Your games were exported to %1.</source>
        <translation>遊戲紀錄已匯出至 %1。</translation>
    </message>
    <message>
        <source>Export all games</source>
        <translation>匯出所有遊戲紀錄</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>匯出為 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
    <message>
        <source>Export as &amp;JSON…</source>
        <translation>匯出為 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 檔案 (*.json)</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Daily challenges</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>Exporting your games…</source>
        <translation>正在匯出遊戲紀錄…</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>比賽</translation>
    </message>
</context>
<context>
    <name>coil::TableBox</name>
    <message>
        <source>Level, speed and border</source>
        <translation>關卡、速度與邊界</translation>
    </message>
</context>
<context>
    <name>coil::TallyTable</name>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最長</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝場</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最長的蛇</translation>
    </message>
</context>
<context>
    <name>coil::TallyTiles</name>
    <message>
        <source>Totals</source>
        <translation>總計</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>遊戲時間</translation>
    </message>
    <message>
        <source>Foods</source>
        <translation>食物</translation>
    </message>
    <message>
        <source>Longest snake</source>
        <translation>最長的蛇</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>連續挑戰天數</translation>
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
        <translation>重播進度</translation>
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
        <translation>分數趨勢</translation>
    </message>
    <message>
        <source>Your scores will appear here, game by game.</source>
        <translation>這裡會逐局顯示你的分數。</translation>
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
        <translation>復原</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) deleted</source>
        <translation>
            <numerusform>已刪除 %Ln 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::VersusDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation>開始(&amp;S)</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>對戰</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>預覽</translation>
    </message>
    <message>
        <source>&amp;Arena</source>
        <translation>競技場(&amp;A)</translation>
    </message>
    <message>
        <source>Rounds to &amp;win</source>
        <translation>獲勝所需回合(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>玩家(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Rivals</source>
        <translation>電腦對手(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Other level…</source>
        <translation>其他關卡(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an arena</source>
        <translation>開啟競技場</translation>
    </message>
    <message>
        <source>Levels (*.coil *.gnl);;All files (*)</source>
        <translation>關卡 (*.coil *.gnl);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>This level has no room for so many snakes.</source>
        <translation>此關卡容納不下這麼多條蛇。</translation>
    </message>
    <message>
        <source>This level was made for fewer snakes. The others start where there is room, which may not be fair.</source>
        <translation>此關卡是為較少的蛇設計的。多出的蛇會從有空位的地方出發，可能不太公平。</translation>
    </message>
</context>
<context>
    <name>coil::WallTimerPanel</name>
    <message>
        <source>Border for the next game</source>
        <translation>下一局的邊界</translation>
    </message>
    <message>
        <source>Time between the wall&apos;s changes in the next game</source>
        <translation>下一局中邊界每次切換的間隔</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Changing fast</source>
        <translation>快速切換中</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>沒有遊戲</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>即將關閉</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>實心</translation>
    </message>
    <message>
        <source>The edges wrap round</source>
        <translation>可穿過邊緣到達對面</translation>
    </message>
    <message>
        <source>The edges are deadly</source>
        <translation>碰到邊緣就會撞毀</translation>
    </message>
    <message>
        <source>Closes in %1 s</source>
        <translation>%1 秒後關閉</translation>
    </message>
    <message>
        <source>Opens in %1 s</source>
        <translation>%1 秒後開放</translation>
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
        <translation>跳到開頭(&amp;S)</translation>
    </message>
    <message>
        <source>Pre&amp;vious food</source>
        <translation>上一個食物(&amp;V)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>後退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前進一步(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next food</source>
        <translation>下一個食物(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>跳到結尾(&amp;E)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>減速(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Take over from here</source>
        <translation>從這裡接手(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>競速(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Close replay</source>
        <translation>關閉重播(&amp;C)</translation>
    </message>
    <message>
        <source>Go on from this moment, as unranked practice</source>
        <translation>從這一刻接著玩，當作不列入排名的練習</translation>
    </message>
    <message>
        <source>Play the same seed against this run’s ghost</source>
        <translation>使用相同的種子，與這一局的幽靈比賽</translation>
    </message>
</context>
<context>
    <name>coil::WatchMode</name>
    <message>
        <source>Playing the replay through…</source>
        <translation>正在驗證重播…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Replay: %1</source>
        <translation>重播：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>%1 to pause · %2 and %3 to step · %4 to close</source>
        <translation>按 %1 暫停 · 按 %2 與 %3 逐步檢視 · 按 %4 關閉</translation>
    </message>
    <message>
        <source>%1 to play · %2 and %3 to step · %4 to close</source>
        <translation>按 %1 播放 · 按 %2 與 %3 逐步檢視 · 按 %4 關閉</translation>
    </message>
    <message>
        <source>The replay ends here</source>
        <translation>重播到此結束</translation>
    </message>
    <message>
        <source>%1 to watch again · %2 to close</source>
        <translation>按 %1 再看一次 · 按 %2 關閉</translation>
    </message>
</context>
<context>
    <name>coil::Workbench</name>
    <message>
        <source>Draw</source>
        <translation>繪製</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡射</translation>
    </message>
    <message>
        <source>Flip and rotate</source>
        <translation>翻轉與旋轉</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>檢查</translation>
    </message>
</context>
</TS>
