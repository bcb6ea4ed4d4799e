#pragma once

#include "ui/board/Layer.h"
#include "ui/editor/document/PortalEnds.h"

namespace coil {

/// Joins the ends of each portal with a dotted line, which has an arrowhead if it is one-way.
class LinkLayer : public Layer {
public:
    explicit LinkLayer(BoardScene& scene);

    /// To be called whenever the scene has been given a map.
    void refresh();

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    struct Link {
        QLineF line;
        int letter;
        bool isOneWay;

        friend bool operator==(const Link&, const Link&) = default;
    };

    std::vector<Link> m_links;
};

} // namespace coil
