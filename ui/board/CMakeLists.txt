coil_library(coil_board QT Widgets
    SOURCES AwardLayer.cpp BoardScene.cpp BoardView.cpp BodyPainter.cpp BorderLayer.cpp
            CaptionLayer.cpp CrossingRings.cpp EffectsLayer.cpp EndTiles.cpp FoodLayer.cpp
            HeadPainter.cpp ItemLayer.cpp ItemPainter.cpp Layer.cpp MapDifference.cpp
            NameTagLayer.cpp RouteLayer.cpp SnakeLayer.cpp SnakeTrail.cpp TerrainLayer.cpp
            Thumbnail.cpp TilePainter.cpp
    LINKS coil_game coil_style)
