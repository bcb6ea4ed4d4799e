coil_library(coil_editor QT Widgets
    SOURCES EditActions.cpp EditMode.cpp EditorDoor.cpp
            canvas/Canvas.cpp canvas/CanvasInput.cpp canvas/LinkLayer.cpp canvas/PenLayer.cpp
            canvas/ProblemLayer.cpp canvas/StartLayer.cpp
            dialogs/GenerateDialog.cpp dialogs/MapDialog.cpp dialogs/ResizeDialog.cpp
            dock/CheckList.cpp dock/EditorPanel.cpp dock/LevelForm.cpp dock/ProofBox.cpp
            dock/RuleSpinBox.cpp dock/Workbench.cpp
            document/Commands.cpp document/LevelChecker.cpp document/LevelDocument.cpp
            document/MapPieces.cpp document/PortalEnds.cpp document/Prover.cpp
            files/LevelFiles.cpp files/Origin.cpp files/RecentFiles.cpp files/Recovery.cpp
            tools/LevelClipboard.cpp tools/Pen.cpp tools/PortalTool.cpp tools/Selection.cpp
            tools/Shapes.cpp tools/Tool.cpp
    LINKS coil_autopilot coil_design coil_level_folder coil_play)
