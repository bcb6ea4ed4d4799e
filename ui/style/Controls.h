#pragma once

class QFormLayout;
class QString;
class QToolButton;
class QWidget;

namespace coil {

/// Adds a row whose label also names the field for a screen reader.
void addNamedRow(QFormLayout& form, const QString& label, QWidget* field);

/// A cross that hides `bar`.
QToolButton* makeDismissButton(QWidget& bar);

} // namespace coil
