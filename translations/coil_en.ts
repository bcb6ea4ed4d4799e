<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Coil</name>
    <message numerus="yes">
        <source>%n snake(s)</source>
        <translation>
            <numerusform>%n snake</numerusform>
            <numerusform>%n snakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::GifDialog</name>
    <message numerus="yes">
        <source>That is over %n minute(s). Choose less, or a higher speed.</source>
        <translation>
            <numerusform>That is over %n minute. Choose less, or a higher speed.</numerusform>
            <numerusform>That is over %n minutes. Choose less, or a higher speed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::ProofBox</name>
    <message numerus="yes">
        <source>%n game(s) did not end in %L1 steps.</source>
        <translation>
            <numerusform>%n game did not end in %L1 steps.</numerusform>
            <numerusform>%n games did not end in %L1 steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::Race</name>
    <message numerus="yes">
        <source>You beat the ghost by %Ln point(s)</source>
        <translation>
            <numerusform>You beat the ghost by %Ln point</numerusform>
            <numerusform>You beat the ghost by %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost wins by %Ln point(s)</source>
        <translation>
            <numerusform>The ghost wins by %Ln point</numerusform>
            <numerusform>The ghost wins by %Ln points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::ReplayFiles</name>
    <message numerus="yes">
        <source>%Ln more file(s) refused.</source>
        <translation>
            <numerusform>%Ln more file refused.</numerusform>
            <numerusform>%Ln more files refused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln replay(s) imported.</source>
        <translation>
            <numerusform>%Ln replay imported.</numerusform>
            <numerusform>%Ln replays imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>coil::UndoBar</name>
    <message numerus="yes">
        <source>%Ln game(s) deleted</source>
        <translation>
            <numerusform>%Ln game deleted</numerusform>
            <numerusform>%Ln games deleted</numerusform>
        </translation>
    </message>
</context>
</TS>
