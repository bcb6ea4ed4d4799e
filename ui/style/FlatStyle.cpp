#include "ui/style/FlatStyle.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/Icons.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDockWidget>
#include <QPainter>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace coil {
namespace {

constexpr int controlHeight = 28;

bool isOnToolBar(const QWidget* widget)
{
    return widget && qobject_cast<const QToolBar*>(widget->parentWidget());
}

bool isOnDockTitle(const QWidget* widget)
{
    return widget && qobject_cast<const QDockWidget*>(widget->parentWidget());
}

bool isInsideField(const QWidget* widget)
{
    const QWidget* parent = widget ? widget->parentWidget() : nullptr;
    return qobject_cast<const QAbstractSpinBox*>(parent) || qobject_cast<const QComboBox*>(parent);
}

template <typename Option>
const Option& optionAs(const QStyleOption* option)
{
    return *qstyleoption_cast<const Option*>(option);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        if (isOnDockTitle(widget) && !option->state.testFlag(State_MouseOver))
            return;
        return flat::drawButton(*painter, *option);
    case PE_PanelLineEdit:
        // Inside a spin box or a combo box it has no frame, and its parent has drawn the field.
        if (optionAs<QStyleOptionFrame>(option).lineWidth > 0)
            flat::drawField(*painter, *option);
        else if (!isInsideField(widget))
            painter->fillRect(option->rect, theme().field);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return flat::drawTick(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
        return flat::drawChevron(*painter, option->rect, Qt::DownArrow,
                                 option->state.testFlag(State_Enabled));
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(
            option->rect, theme().backdrop == theme().window ? theme().control : theme().backdrop);
    case PE_FrameFocusRect:
        // Buttons and tabs show the focus in their own frames.
        if (!qobject_cast<const QPushButton*>(widget) && !qobject_cast<const QToolButton*>(widget)
            && !qobject_cast<const QTabBar*>(widget))
            flat::drawFocusRing(*painter, *option);
        return;
    case PE_PanelMenu:
        return painter->fillRect(option->rect, theme().window);
    case PE_FrameMenu:
        return flat::drawPopupFrame(*painter, option->rect);
    case PE_Frame:
        if (widget && widget->isWindow())
            flat::drawPopupFrame(*painter, option->rect);
        return;
    case PE_FrameLineEdit:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_FrameStatusBarItem:
    case PE_IndicatorButtonDropDown:
    case PE_IndicatorToolBarSeparator:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_ToolBar:
    case CE_MenuBarEmptyArea:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        return painter->fillRect(option->rect, theme().window);
    case CE_MenuBarItem:
        painter->fillRect(option->rect, theme().window);
        if (option->state.testFlag(State_Selected))
            flat::fillRounded(*painter, option->rect, theme().control, 4);
        return drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextShowMnemonic,
                            option->palette, option->state.testFlag(State_Enabled),
                            optionAs<QStyleOptionMenuItem>(option).text, QPalette::ButtonText);
    case CE_MenuItem: {
        const auto& item = optionAs<QStyleOptionMenuItem>(option);
        if (item.menuItemType != QStyleOptionMenuItem::Separator || !item.text.isEmpty())
            return QProxyStyle::drawControl(element, option, painter, widget);
        return painter->fillRect(item.rect.x() + 6, item.rect.center().y(), item.rect.width() - 12,
                                 1, flat::ruleColor());
    }
    case CE_HeaderLabel: {
        auto label = optionAs<QStyleOptionHeader>(option);
        label.palette.setColor(QPalette::ButtonText, theme().mutedText);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ToolButtonLabel: {
        auto label = optionAs<QStyleOptionToolButton>(option);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
            // Centred, as on a push button.
            const int content = label.iconSize.width() + 8
                                + label.fontMetrics.size(Qt::TextShowMnemonic, label.text).width();
            label.rect.adjust(std::max(0, (label.rect.width() - content) / 2), 0, 0, 0);
        }
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_TabBarTabShape:
        return flat::drawTab(*painter, optionAs<QStyleOptionTab>(option));
    case CE_TabBarTabLabel: {
        auto label = optionAs<QStyleOptionTab>(option);
        if (!label.state.testFlag(State_Selected))
            label.palette.setColor(QPalette::WindowText, theme().mutedText);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_DockWidgetTitle:
        return flat::drawDockTitle(*painter, optionAs<QStyleOptionDockWidget>(option),
                                   subElementRect(SE_DockWidgetTitleBarText, option, widget));
    case CE_ProgressBarGroove:
        return flat::fillRounded(*painter, option->rect, theme().field);
    case CE_ProgressBarContents:
        return flat::drawProgress(*painter, optionAs<QStyleOptionProgressBar>(option));
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto rectOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    const bool isEnabled = option->state.testFlag(State_Enabled);
    switch (control) {
    case CC_ComboBox:
        flat::drawField(*painter, *option);
        return flat::drawChevron(*painter, rectOf(SC_ComboBoxArrow), Qt::DownArrow, isEnabled);
    case CC_SpinBox:
        flat::drawField(*painter, *option);
        if (optionAs<QStyleOptionSpinBox>(option).buttonSymbols != QAbstractSpinBox::NoButtons) {
            flat::drawChevron(*painter, rectOf(SC_SpinBoxUp).translated(-1, 1), Qt::UpArrow,
                              isEnabled);
            flat::drawChevron(*painter, rectOf(SC_SpinBoxDown).translated(-1, -1), Qt::DownArrow,
                              isEnabled);
        }
        return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, theme().window);
        return flat::fillRounded(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                                 mixed(theme().control, theme().mutedText, 0.35), 3);
    case CC_Slider:
        return flat::drawSlider(*painter, optionAs<QStyleOptionSlider>(option),
                                rectOf(SC_SliderHandle));
    case CC_ToolButton: {
        auto button = optionAs<QStyleOptionToolButton>(option);
        if (isOnToolBar(widget) || button.state.testFlag(State_HasFocus))
            button.state = (button.state | State_Raised) & ~State_AutoRaise;
        button.features.setFlag(QStyleOptionToolButton::HasMenu, false);
        return QProxyStyle::drawComplexControl(control, &button, painter, widget);
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    switch (metric) {
    case PM_ToolBarIconSize:
        return 16;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarItemMargin:
    case PM_MenuBarHMargin:
    case PM_DockWidgetTitleMargin:
        return 6;
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuVMargin:
    case PM_MenuBarVMargin:
    case PM_DockWidgetSeparatorExtent:
        return 3;
    case PM_ScrollBarExtent:
        return 10;
    case PM_TabBarTabHSpace:
        return 18;
    case PM_TabBarTabShiftVertical:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_Widget_Animation_Duration:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_ToolButton:
        if (optionAs<QStyleOptionToolButton>(option).toolButtonStyle == Qt::ToolButtonIconOnly)
            return fusion.expandedTo({controlHeight, controlHeight});
        return (fusion + QSize(12, 0)).expandedTo({0, controlHeight});
    case CT_SpinBox:
        // It is given the height of its own text box, which is already a control's.
        return {fusion.width() + 8, size.height()};
    case CT_PushButton:
    case CT_ComboBox:
    case CT_LineEdit:
        return (fusion + QSize(8, 0)).expandedTo({0, controlHeight});
    case CT_TabBarTab:
    case CT_MenuItem:
        return fusion + QSize(0, 4);
    case CT_ItemViewItem:
        return fusion.expandedTo({0, 24});
    default:
        return fusion;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const
{
    const QRect fusion = QProxyStyle::subElementRect(element, option, widget);
    const bool isFramedText =
        element == SE_LineEditContents && optionAs<QStyleOptionFrame>(option).lineWidth > 0;
    return isFramedText ? fusion.adjusted(4, 0, -4, 0) : fusion;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const
{
    const QRect fusion = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField)
                        || (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? fusion.adjusted(4, 0, 0, 0) : fusion;
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const
{
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return themedIcon("close");
    case SP_MessageBoxQuestion:
        return themedIcon("help");
    case SP_MessageBoxWarning:
        return themedIcon("warning");
    case SP_MessageBoxCritical:
        return themedIcon("fault");
    case SP_TitleBarNormalButton:
        return themedIcon("float");
    case SP_ToolBarHorizontalExtensionButton:
        return themedIcon("chevron-down");
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace coil
